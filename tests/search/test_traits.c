#include <string.h>

#include "search/traits.h"
#include "tests/support.h"

static Parameters shifted_on(const Settings *settings, Field field) {
    const Parameters parameters =
        traits_apply(settings, &(Task){.field = &field, .goal = GOAL_DEFAULT}, false);
    field_free(&field);
    return parameters;
}

static Parameters shifted(const Parameters *shifts, uint32_t width, uint32_t height,
                          uint32_t colors) {
    const Settings settings = {.parameters = PARAMETERS_DEFAULT, .trait_shifts = shifts};
    return shifted_on(&settings, support_random_field(width, height, colors, 1));
}

START_TEST(the_usual_board_keeps_the_defaults) {
    const Parameters parameters = shifted(trait_shifts, 15, 15, 5);
    ck_assert_int_eq(memcmp(&parameters, &PARAMETERS_DEFAULT, sizeof parameters), 0);
}
END_TEST

START_TEST(shifts_grow_by_degrees_and_add_up) {
    const Parameters shifts[TRAITS] = {[TRAIT_TALL] = {.anneal_threshold = 1},
                                       [TRAIT_TOWERING] = {.anneal_threshold = 64},
                                       [TRAIT_WIDE] = {.anneal_threshold = 1000},
                                       [TRAIT_MANY_COLORS] = {.anneal_threshold = -200}};
    const int32_t usual = PARAMETERS_DEFAULT.anneal_threshold;
    ck_assert_int_eq(shifted(shifts, 10, 30, 4).anneal_threshold, usual + 1);
    ck_assert_int_eq(shifted(shifts, 10, 47, 4).anneal_threshold, usual + 1 + 32);
    ck_assert_int_eq(shifted(shifts, 200, 10, 4).anneal_threshold, usual + 1000);
    ck_assert_int_eq(shifted(shifts, 200, 200, 20).anneal_threshold, usual + 1 + 64 + 1000 - 200);
}
END_TEST

START_TEST(a_shifted_value_stays_in_its_range) {
    const Parameters shifts[TRAITS] = {[TRAIT_WIDE] = {.anneal_width = -999, .anneal_rows = 999}};
    const Parameters parameters = shifted(shifts, 200, 10, 4);
    ck_assert_int_eq(parameters.anneal_width, 1);
    ck_assert_int_eq(parameters.anneal_rows, 64);
}
END_TEST

START_TEST(nothing_shifts_a_pinned_parameter_and_a_trait_can_be_switched_off) {
    const Parameters shifts[TRAITS] = {
        [TRAIT_TALL] = {.anneal_hot = 5}, [TRAIT_WIDE] = {.anneal_hot = 7, .anneal_cold = 7}};
    const Settings settings = {
        .parameters = {.anneal_hot = 10, .anneal_cold = 10, .auto_traits_off = 1 << TRAIT_TALL},
        .pinned = {.anneal_cold = 1},
        .trait_shifts = shifts};
    const Parameters parameters = shifted_on(&settings, support_random_field(60, 30, 4, 1));
    ck_assert_int_eq(parameters.anneal_hot, 17);
    ck_assert_int_eq(parameters.anneal_cold, 10);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("traits", the_usual_board_keeps_the_defaults, shifts_grow_by_degrees_and_add_up,
                    a_shifted_value_stays_in_its_range,
                    nothing_shifts_a_pinned_parameter_and_a_trait_can_be_switched_off);
}
