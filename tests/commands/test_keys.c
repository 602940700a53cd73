#include <string.h>

#include "base/rng.h"
#include "commands/play/keys.h"
#include "tests/support.h"

static Key whole_key(const char *bytes) {
    Key key;
    const size_t length = strlen(bytes);
    for (size_t part = 0; part < length; part++) {
        ck_assert_uint_eq(keys_decode(bytes, part, true, &key), 0);
    }
    ck_assert_uint_eq(keys_decode(bytes, length, true, &key), length);
    return key;
}

START_TEST(keys_are_known_in_each_spelling_and_only_once_whole) {
    ck_assert_int_eq(whole_key("u").code, 'u');
    ck_assert_int_eq(whole_key("\r").code, KEY_ENTER);
    ck_assert_int_eq(whole_key("\b").code, KEY_BACKSPACE);
    ck_assert_int_eq(whole_key("\033[A").code, KEY_UP);
    ck_assert_int_eq(whole_key("\033OD").code, KEY_LEFT);
    ck_assert_int_eq(whole_key("\033[1;5C").code, KEY_RIGHT);
    ck_assert_int_eq(whole_key("\033[6~").code, KEY_PAGE_DOWN);
    ck_assert_int_eq(whole_key("\033[F").code, KEY_END);
    ck_assert_int_eq(whole_key("\033[200~").code, KEY_UNKNOWN);
}
END_TEST

START_TEST(the_mouse_gives_its_place_from_zero) {
    const Key click = whole_key("\033[<0;300;7M");
    ck_assert(click.code == KEY_CLICK && click.character == 299 && click.line == 6);
    const Key old_click = whole_key("\033[M q!");
    ck_assert(old_click.code == KEY_CLICK && old_click.character == 80 && old_click.line == 0);
    ck_assert_int_eq(whole_key("\033[<0;3;7m").code, KEY_UNKNOWN);
    ck_assert_int_eq(whole_key("\033[<2;3;7M").code, KEY_RIGHT_CLICK);
    ck_assert_int_eq(whole_key("\033[<35;3;7M").code, KEY_HOVER);
    ck_assert_int_eq(whole_key("\033[<65;3;7M").code, KEY_WHEEL_DOWN);
}
END_TEST

START_TEST(escape_alone_is_a_key_once_nothing_follows) {
    Key key;
    ck_assert_uint_eq(keys_decode("\033", 1, false, &key), 1);
    ck_assert_int_eq(key.code, KEY_ESCAPE);
}
END_TEST

START_TEST(any_bytes_are_used_up) {
    static const char alphabet[] = "\033\033[[O<;;019MmA~q\377";
    Rng rng = {1};
    size_t stuck = 0;
    for (int round = 0; round < 20000; round++) {
        char bytes[12];
        Key key;
        const size_t length = 1 + rng_below(&rng, sizeof bytes);
        for (size_t i = 0; i < length; i++) {
            bytes[i] = alphabet[rng_below(&rng, sizeof alphabet)];
        }
        const size_t used = keys_decode(bytes, length, false, &key);
        stuck += used == 0 || used > length;
    }
    ck_assert_uint_eq(stuck, 0);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("keys", keys_are_known_in_each_spelling_and_only_once_whole,
                    the_mouse_gives_its_place_from_zero, escape_alone_is_a_key_once_nothing_follows,
                    any_bytes_are_used_up);
}
