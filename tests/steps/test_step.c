#include "game/generate.h"
#include "steps/step.h"
#include "tests/support.h"

enum { MOST_GROUPS = 32 };

static Move first_choice(const char *rows, StepIndex step) {
    Field field = support_field(rows);
    Field child;
    Flood flood;
    Group groups[MOST_GROUPS];
    Group child_groups[MOST_GROUPS];
    ck_assert(field_clone(&child, &field));
    ck_assert(flood_init(&flood, &field));
    Prospect prospect = {
        .rules = &rules_presets[0].rules, .flood = &flood, .child = &child, .groups = child_groups};
    const uint32_t count = field_groups(&field, &flood, 2, groups);
    Move choice = {0, 0};
    int64_t least = 0;
    for (uint32_t i = 0; i < count; i++) {
        prospect_aim(&prospect, &field, groups[i]);
        const int64_t cost = step_table[step].cost(&prospect);
        if (i == 0 || cost < least) {
            least = cost;
            choice = groups[i].move;
        }
    }
    flood_free(&flood);
    field_free(&child);
    field_free(&field);
    return choice;
}

static void assert_chooses(const char *rows, StepIndex step, Move expected) {
    const Move choice = first_choice(rows, step);
    ck_assert_msg(choice.x == expected.x && choice.y == expected.y, "%s chose (%d,%d)",
                  step_table[step].name, choice.x, choice.y);
}

/* The two fewest-groups steps differ only on a move that leaves no group: see the next test. */
START_TEST(the_steps_disagree) {
    const char *board = "213321/332212/213332/223112/113133";
    assert_chooses(board, STEP_HIGHEST_SCORE, (Move){2, 0});
    assert_chooses(board, STEP_LOWEST_SCORE, (Move){0, 0});
    assert_chooses(board, STEP_FEWEST_GROUPS, (Move){3, 0});
    assert_chooses(board, STEP_FEWEST_GROUPS_ALIVE, (Move){3, 0});
    assert_chooses(board, STEP_LARGEST_GROUP, (Move){2, 3});
    assert_chooses(board, STEP_MEAN_CENTROID, (Move){0, 1});
    assert_chooses(board, STEP_MAX_CENTROID, (Move){5, 1});
}
END_TEST

START_TEST(a_dead_end_has_the_fewest_groups_but_is_not_alive) {
    assert_chooses("222/113/132", STEP_FEWEST_GROUPS, (Move){0, 0});
    assert_chooses("222/113/132", STEP_FEWEST_GROUPS_ALIVE, (Move){0, 2});
}
END_TEST

static Spread spread_of(const char *rows) {
    Field field = support_field(rows);
    const Spread spread = spread_of_colors(&field);
    field_free(&field);
    return spread;
}

START_TEST(distances_are_euclidean_and_by_color) {
    const Spread square = spread_of("11/11");
    ck_assert_int_eq(square.mean, 741455); /* the square root of a half, times 2^20 */
    ck_assert_int_eq(square.max, 741455);
    const Spread row = spread_of("1221");
    ck_assert_int_eq(row.mean, SPREAD_UNIT);
    ck_assert_int_eq(row.max, SPREAD_UNIT * 3 / 2);
    const Spread nothing = spread_of("..");
    ck_assert(nothing.mean == 0 && nothing.max == 0);
}
END_TEST

START_TEST(a_mirror_image_ties_exactly) {
    const Spread left = spread_of("13213/21132/32211");
    const Spread right = spread_of("31231/23112/11223");
    ck_assert(left.mean == right.mean && left.max == right.max);
}
END_TEST

START_TEST(the_largest_board_does_not_overflow) {
    Field field;
    ck_assert(generate_field(&field, FIELD_MAX_SIDE, FIELD_MAX_SIDE, 1, 0));
    const Spread spread = spread_of_colors(&field);
    ck_assert_int_eq(spread.max / SPREAD_UNIT, 723);
    ck_assert_int_eq(spread.mean / SPREAD_UNIT, 391); /* 0.3826 of a square's side */
    field_free(&field);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("steps", the_steps_disagree, a_dead_end_has_the_fewest_groups_but_is_not_alive,
                    distances_are_euclidean_and_by_color, a_mirror_image_ties_exactly,
                    the_largest_board_does_not_overflow);
}
