/* A failure's plain-English cause, carried up to the command that prints it. */
#ifndef SAMEBOT_BASE_ERROR_H
#define SAMEBOT_BASE_ERROR_H

#include <stdbool.h>

#ifdef __GNUC__
#define PRINTF_LIKE(text, from) __attribute__((format(printf, text, from)))
#else
#define PRINTF_LIKE(text, from)
#endif

typedef struct {
    char message[512]; /* one line, with no program name and no final period */
    bool is_failure;   /* the machine is at fault (exit 1), not the input (exit 2) */
} Error;

/* Each returns false, so that a check can end in `return error_set(...)`. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool error_fail(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool error_no_memory(Error *error);

/* Puts words before the message, keeps `is_failure`, and returns false too. */
bool error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
