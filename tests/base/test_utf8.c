#include <string.h>

#include "base/numbers.h"
#include "base/utf8.h"
#include "tests/support.h"

START_TEST(every_character_survives_a_round_trip) {
    uint32_t wrong = 0;
    for (uint32_t point = 0; point <= 0x10FFFF; point++) {
        char bytes[UTF8_MAX_BYTES];
        const size_t length = utf8_encode(point, bytes);
        const bool is_surrogate = point >= 0xD800 && point <= 0xDFFF;
        wrong += utf8_length(*bytes) != length || utf8_decode(bytes) != point ||
                 utf8_check(bytes, length) != (is_surrogate ? 0 : length);
    }
    ck_assert_uint_eq(wrong, 0);
    ck_assert_uint_eq(utf8_decode("\xE2\x82\xAC"), 0x20AC);
    ck_assert_uint_eq(utf8_join_surrogates(0xD83D, 0xDFE5), 0x1F7E5);
    ck_assert_uint_eq(utf8_join_surrogates(0xD83D, 'a'), 0);
}
END_TEST

START_TEST(malformed_characters_are_refused) {
    static const char *const malformed[] = {
        "\x80",         "\xC0\x80",         "\xC3(",           "\xE2\x82",
        "\xE0\x82\xAC", "\xF4\x90\x80\x80", "\xF8\x90\x80\x80"};
    for (size_t i = 0; i < COUNT_OF(malformed); i++) {
        ck_assert_msg(utf8_check(malformed[i], strlen(malformed[i])) == 0, "row %zu", i);
    }
}
END_TEST

START_TEST(strings_are_measured) {
    ck_assert_uint_eq(utf8_count("bl\xC3\xA5 \xF0\x9F\x9F\xA6"), 5);
    ck_assert_uint_eq(utf8_mark_length("\xEF\xBB\xBF{}"), 3);
    ck_assert_uint_eq(utf8_mark_length("\xEF\xBB"), 0);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("utf8", every_character_survives_a_round_trip, malformed_characters_are_refused,
                    strings_are_measured);
}
