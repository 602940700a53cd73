/* UTF-8, and the surrogate pairs by which UTF-16 and JSON spell a high code point. */
#ifndef SAMEBOT_BASE_UTF8_H
#define SAMEBOT_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_MAX_BYTES = 4 };

/* Whether the byte is the second or a later one of a character. */
static inline bool utf8_continues(char byte) {
    return (uint8_t)byte >> 6 == 2;
}

/* The length in bytes of the character that begins with this byte. */
static inline uint32_t utf8_length(char first) {
    return 1U + ((uint8_t)first >= 0xC0) + ((uint8_t)first >= 0xE0) + ((uint8_t)first >= 0xF0);
}

/* The code point of a character, all of whose bytes must be there. */
uint32_t utf8_decode(const char *character);
size_t utf8_encode(uint32_t point, char out[UTF8_MAX_BYTES]); /* returns the length */

/* The length of the first character of `room` bytes, or 0 if it is not well formed. */
size_t utf8_check(const char *bytes, size_t room);

size_t utf8_count(const char *string);       /* its characters */
size_t utf8_mark_length(const char *string); /* of a byte-order mark at its start, or 0 */

/* The code point that two UTF-16 units spell, or 0 if they are not a surrogate pair. */
uint32_t utf8_join_surrogates(uint32_t high, uint32_t low);

#endif
