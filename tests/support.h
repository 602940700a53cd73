/* What the Check suites share. */
#ifndef SAMEBOT_TESTS_SUPPORT_H
#define SAMEBOT_TESTS_SUPPORT_H

#include <check.h>

#include "field.h"

/* Each test_*.c defines this. */
Suite *test_suite(void);

/* A suite of the given tests, with a timeout that only a hang reaches. */
Suite *support_suite(const char *name, const TTest *const *tests, size_t count);
#define SUITE_OF(name, ...)                                                                        \
    support_suite(name, (const TTest *const[]){__VA_ARGS__},                                       \
                  sizeof((const TTest *const[]){__VA_ARGS__}) / sizeof(const TTest *))

/* A field from rows of digits, top row first, split by '/'; '.' is empty. */
Field support_field(const char *rows);

/* A generated board. */
Field support_random_field(uint32_t width, uint32_t height, uint32_t colors, uint64_t seed);

#endif
