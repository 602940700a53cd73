#include "formats/text/place.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { PLACE_LONGEST_NAME = 200 };

bool place_error(Error *error, Place place, const char *format, ...) {
    char cause[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (place.line == 0) {
        return error_set(error, "byte %u: %s", place.column, cause);
    }
    return error_set(error, "line %u, column %u: %s", place.line, place.column, cause);
}

bool place_unexpected(Error *error, Place place, const char *what, char found) {
    const char quoted[] = {'\'', found, '\'', '\0'};
    const char *name = quoted;
    if (found == '\0') {
        return place_error(error, place, "the input is cut short: expected %s", what);
    }
    if (found == '\n') {
        name = "the end of the line";
    } else if ((unsigned char)found > 0x7F) {
        name = "a character that is not ASCII";
    } else if (found < ' ' || found == 0x7F) {
        name = "a control character";
    }
    return place_error(error, place, "expected %s, but found %s", what, name);
}

uint32_t place_count_lines(const char *text, size_t length) {
    uint32_t count = 0;
    for (size_t i = 0; i < length; i++) {
        count += text[i] == '\n';
    }
    return count;
}

bool place_in_file(Error *error, const char *name) {
    if (error->is_failure) {
        return false;
    }
    /* A long path gives way, so that the cause is never cut off. */
    const size_t length = strlen(name);
    const size_t skipped = length > PLACE_LONGEST_NAME ? length - PLACE_LONGEST_NAME : 0;
    return error_prefix(error, "%s%s: ", skipped > 0 ? "..." : "", name + skipped);
}
