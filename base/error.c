#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->is_failure = false;
    return false;
}

bool error_fail(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->is_failure = true;
    return false;
}

bool error_prefix(Error *error, const char *format, ...) {
    const Error cause = *error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    const size_t used = strlen(error->message);
    const size_t kept = MIN(strlen(cause.message), sizeof error->message - 1 - used);
    memcpy(error->message + used, cause.message, kept);
    error->message[used + kept] = '\0';
    return false;
}

bool error_no_memory(Error *error) {
    return error_fail(error, "out of memory");
}
