/* A growing buffer of bytes. Running out of memory is remembered, so a writer checks only once. */
#ifndef SAMEBOT_BASE_TEXT_H
#define SAMEBOT_BASE_TEXT_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/* All zero is an empty text. Once `data` is set, a NUL follows its `length` bytes. */
typedef struct {
    char *data;
    size_t length, capacity;
    bool failed; /* an addition was lost, and later ones are too */
} Text;

/* Makes room for `extra` more bytes and a NUL. */
bool text_reserve(Text *text, size_t extra);

void text_append(Text *text, const void *bytes, size_t length);
void text_add(Text *text, const char *string);
void text_add_char(Text *text, char character);
void text_add_integer(Text *text, int64_t value); /* many times faster than text_printf */
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vprintf(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Writes at most 20 digits and no NUL, and returns where they end. */
char *text_put_digits(char *to, uint64_t value);

const char *text_string(const Text *text);       /* never NULL */
bool text_check(const Text *text, Error *error); /* false if an addition was lost */
void text_truncate(Text *text, size_t length);   /* keeps the memory and the failure */
void text_clear(Text *text);                     /* keeps the memory, forgets a failure */
void text_free(Text *text);

#endif
