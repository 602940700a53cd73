#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { TEXT_FIRST_CAPACITY = 64, TEXT_MAX_DIGITS = 20 };

bool text_reserve(Text *text, size_t extra) {
    if (text->failed || extra > SIZE_MAX / 2 - text->length) {
        text->failed = true;
        return false;
    }
    if (text->data != NULL && text->length + extra < text->capacity) {
        return true;
    }
    const size_t capacity =
        MAX(text->length + extra + 1, text->capacity + text->capacity / 2 + TEXT_FIRST_CAPACITY);
    char *data = realloc(text->data, capacity);
    if (data == NULL) {
        text->failed = true;
        return false;
    }
    data[text->length] = '\0';
    text->data = data;
    text->capacity = capacity;
    return true;
}

void text_append(Text *text, const void *bytes, size_t length) {
    if (length > 0 && text_reserve(text, length)) {
        memcpy(text->data + text->length, bytes, length);
        text->length += length;
        text->data[text->length] = '\0';
    }
}

void text_add(Text *text, const char *string) {
    text_append(text, string, strlen(string));
}

void text_add_char(Text *text, char character) {
    if (text_reserve(text, 1)) {
        text->data[text->length++] = character;
        text->data[text->length] = '\0';
    }
}

char *text_put_digits(char *to, uint64_t value) {
    char *end = to + 1;
    for (uint64_t rest = value; rest >= 10; rest /= 10) {
        end++;
    }
    for (char *digit = end; digit != to; value /= 10) {
        *--digit = (char)('0' + value % 10);
    }
    return end;
}

void text_add_integer(Text *text, int64_t value) {
    if (!text_reserve(text, TEXT_MAX_DIGITS + 1)) {
        return;
    }
    char *end = text->data + text->length;
    if (value < 0) {
        *end++ = '-';
    }
    end = text_put_digits(end, value < 0 ? 0 - (uint64_t)value : (uint64_t)value);
    *end = '\0';
    text->length = (size_t)(end - text->data);
}

void text_vprintf(Text *text, const char *format, va_list arguments) {
    if (!text_reserve(text, 0)) {
        return;
    }
    va_list again;
    va_copy(again, arguments);
    const size_t room = text->capacity - text->length;
    const int length = vsnprintf(text->data + text->length, room, format, arguments);
    if (length < 0) {
        text->failed = true;
    } else if ((size_t)length >= room && text_reserve(text, (size_t)length)) {
        vsnprintf(text->data + text->length, (size_t)length + 1, format, again);
    }
    va_end(again);
    text->length += text->failed ? 0 : (size_t)length;
    text->data[text->length] = '\0';
}

void text_printf(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}

const char *text_string(const Text *text) {
    return text->data != NULL ? text->data : "";
}

bool text_check(const Text *text, Error *error) {
    return !text->failed || error_no_memory(error);
}

void text_truncate(Text *text, size_t length) {
    if (length < text->length) {
        text->length = length;
        text->data[length] = '\0';
    }
}

void text_clear(Text *text) {
    text_truncate(text, 0);
    text->failed = false;
}

void text_free(Text *text) {
    free(text->data);
    *text = (Text){0};
}
