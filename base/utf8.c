#include "base/utf8.h"

#include <assert.h>
#include <string.h>

uint32_t utf8_decode(const char *character) {
    const uint32_t length = utf8_length(*character);
    uint32_t point = (uint8_t)*character & (0xFFU >> length);
    for (uint32_t i = 1; i < length; i++) {
        point = point << 6 | ((uint8_t)character[i] & 0x3FU);
    }
    return point;
}

size_t utf8_encode(uint32_t point, char out[UTF8_MAX_BYTES]) {
    const size_t length = 1U + (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
    for (size_t i = length - 1; i > 0; i--, point >>= 6) {
        out[i] = (char)(0x80 | (point & 0x3F));
    }
    out[0] = (char)(length > 1 ? 0xF00U >> length | point : point);
    return length;
}

/* A character is well formed if it is spelled just as the encoder would spell it. */
size_t utf8_check(const char *bytes, size_t room) {
    assert(room > 0);
    const size_t length = utf8_length(*bytes);
    const uint32_t point = length <= room ? utf8_decode(bytes) : UINT32_MAX;
    char again[UTF8_MAX_BYTES];
    const bool is_well_formed = point <= 0x10FFFF && (point < 0xD800 || point > 0xDFFF) &&
                                utf8_encode(point, again) == length &&
                                memcmp(again, bytes, length) == 0;
    return is_well_formed ? length : 0;
}

size_t utf8_count(const char *string) {
    size_t count = 0;
    for (; *string != '\0'; string++) {
        count += !utf8_continues(*string);
    }
    return count;
}

size_t utf8_mark_length(const char *string) {
    return strncmp(string, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

uint32_t utf8_join_surrogates(uint32_t high, uint32_t low) {
    const bool is_pair = high >> 10 == 0x36 && low >> 10 == 0x37;
    return is_pair ? 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF)) : 0;
}
