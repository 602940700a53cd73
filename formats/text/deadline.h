/* The line `deadline T`. */
#ifndef SAMEBOT_FORMATS_TEXT_DEADLINE_H
#define SAMEBOT_FORMATS_TEXT_DEADLINE_H

#include <stddef.h>

#include "formats/text/place.h"

/* True if the line begins with the word, whether or not a time follows. */
bool deadline_is_line(const char *text, size_t length);

/* Reads such a line, whose first character is at `place`. */
bool deadline_parse(const char *text, size_t length, Place place, int64_t *nanoseconds,
                    Error *error);

#endif
