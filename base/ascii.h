/* Character classes that ignore the locale, and are safe on any char. */
#ifndef SAMEBOT_BASE_ASCII_H
#define SAMEBOT_BASE_ASCII_H

#include <stdbool.h>
#include <string.h>

static inline bool ascii_is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool ascii_is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

static inline bool ascii_is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

static inline bool ascii_is_letter(char c) {
    return ascii_is_upper(c) || ascii_is_lower(c);
}

static inline bool ascii_is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool ascii_is_one_of(char c, const char *set) {
    return c != '\0' && strchr(set, c) != NULL;
}

static inline char ascii_upper(char c) {
    return (char)(ascii_is_lower(c) ? c - 'a' + 'A' : c);
}

/* Whether the text is this word, in any case. strncasecmp would depend on the locale. */
static inline bool ascii_is_word(const char *text, size_t length, const char *word) {
    size_t same = 0;
    while (same < length && word[same] != '\0' &&
           ascii_upper(text[same]) == ascii_upper(word[same])) {
        same++;
    }
    return same == length && word[same] == '\0';
}

/* The value of a hexadecimal digit, or -1. */
static inline int ascii_hex(char c) {
    if (ascii_is_digit(c)) {
        return c - '0';
    }
    return ascii_upper(c) >= 'A' && ascii_upper(c) <= 'F' ? ascii_upper(c) - 'A' + 10 : -1;
}

#endif
