/* Errors that say where in a file. */
#ifndef SAMEBOT_FORMATS_TEXT_PLACE_H
#define SAMEBOT_FORMATS_TEXT_PLACE_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/* Both count from 1. In a binary file the line is 0 and the column counts bytes. */
typedef struct {
    uint32_t line, column;
} Place;

/* Each returns false, as error_set does. */
bool place_error(Error *error, Place place, const char *format, ...) PRINTF_LIKE(3, 4);

/* "expected WHAT, but found 'x'". NUL stands for the end of the input. */
bool place_unexpected(Error *error, Place place, const char *what, char found);

uint32_t place_count_lines(const char *text, size_t length); /* its newlines */

/* Puts "NAME: " before the message, unless the machine is at fault. */
bool place_in_file(Error *error, const char *name);

#endif
