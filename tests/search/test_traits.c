#include <string.h>

#include "search/traits.h"
#include "tests/support.h"

static Parameters shifted(const Parameters *shifts, uint32_t width, uint32_t height,
                          uint32_t colors) {
    Field field = support_random_field(width, height, colors, 1);
    Parameters parameters = PARAMETERS_DEFAULT;
    traits_apply(shifts, &field, false, &parameters);
    field_free(&field);
    return parameters;
}

START_TEST(the_usual_board_keeps_the_defaults) {
    const Parameters parameters = shifted(trait_shifts, 15, 15, 5);
    ck_assert_int_eq(memcmp(&parameters, &PARAMETERS_DEFAULT, sizeof parameters), 0);
}
END_TEST

START_TEST(shifts_grow_by_degrees_and_add_up) {
    const Parameters shifts[TRAITS] = {[TRAIT_TALL] = {.anneal_window = 1},
                                       [TRAIT_TOWERING] = {.anneal_window = 64},
                                       [TRAIT_WIDE] = {.anneal_window = 1000},
                                       [TRAIT_MOTLEY] = {.anneal_window = -200}};
    const int32_t usual = PARAMETERS_DEFAULT.anneal_window;
    ck_assert_int_eq(shifted(shifts, 10, 30, 4).anneal_window, usual + 1);
    ck_assert_int_eq(shifted(shifts, 10, 47, 4).anneal_window, usual + 1 + 32);
    ck_assert_int_eq(shifted(shifts, 200, 10, 4).anneal_window, usual + 1000);
    ck_assert_int_eq(shifted(shifts, 200, 200, 20).anneal_window, usual + 1 + 64 + 1000 - 200);
}
END_TEST

static int32_t window_when_dominant(const char *rows) {
    const Parameters shifts[TRAITS] = {[TRAIT_DOMINANT] = {.anneal_window = 100}};
    Field field = support_field(rows);
    Parameters parameters = {.anneal_window = 1};
    traits_apply(shifts, &field, false, &parameters);
    field_free(&field);
    return parameters.anneal_window;
}

START_TEST(a_color_dominates_from_twice_the_next_to_four_times) {
    ck_assert_int_eq(window_when_dominant("2211113"), 1);
    ck_assert_int_eq(window_when_dominant("113333332"), 51);
    ck_assert_int_eq(window_when_dominant("122223"), 101);
}
END_TEST

START_TEST(a_shifted_value_stays_in_its_range) {
    const Parameters shifts[TRAITS] = {[TRAIT_WIDE] = {.anneal_width = -999, .anneal_rows = 999}};
    const Parameters parameters = shifted(shifts, 200, 10, 4);
    ck_assert_int_eq(parameters.anneal_width, 1);
    ck_assert_int_eq(parameters.anneal_rows, 64);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("traits", the_usual_board_keeps_the_defaults, shifts_grow_by_degrees_and_add_up,
                    a_color_dominates_from_twice_the_next_to_four_times,
                    a_shifted_value_stays_in_its_range);
}
