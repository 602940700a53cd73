#include "base/numbers.h"
#include "game/game.h"
#include "tests/support.h"

START_TEST(each_preset_scores_groups_and_endings) {
    const struct {
        const char *name;
        int64_t group_of_five, cleared, one_and_four_left;
    } cases[] = {{"contest", 16, 0, -9}, {"standard", 9, 1000, -5},    {"codingame", 9, 1000, 0},
                 {"hopeless", 64, 0, 0}, {"tatham1", 16, 0, 0},        {"tatham2", 9, 0, 0},
                 {"former", -1, 0, -5},  {"popstar", 125, 2000, 1500}, {"jawbreaker", 20, 0, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Rules *rules = &rules_preset(cases[i].name)->rules;
        ck_assert_int_eq(rules_group(rules, 5), cases[i].group_of_five);
        ck_assert_int_eq(rules_ending(rules, (const uint32_t[]){0, 0, 0, 0}, 3), cases[i].cleared);
        ck_assert_int_eq(rules_ending(rules, (const uint32_t[]){0, 1, 0, 4}, 3),
                         cases[i].one_and_four_left);
    }
}
END_TEST

START_TEST(an_end_bonus_stops_at_0_and_adds_to_the_other_endings) {
    Rules rules = rules_preset("popstar")->rules;
    ck_assert_int_eq(rules_leftover(&rules, 9), 380);
    ck_assert_int_eq(rules_leftover(&rules, 11), 0);
    rules.clear_bonus = 500;
    rules.leftover_penalty.terms[1] = 1;
    ck_assert_int_eq(rules_leftover(&rules, 0), 2500);
    ck_assert_int_eq(rules_leftover(&rules, 11), -11);
}
END_TEST

START_TEST(rules_that_could_overflow_are_refused) {
    Field field = support_random_field(100, 100, 1, 1);
    Rules rules = {.group_score = {.terms = {[4] = 1}}, .min_group = 2};
    Error error;
    ck_assert(rules_check(&rules, &field, &error));
    rules.group_score.terms[5] = 1;
    ck_assert(!rules_check(&rules, &field, &error));
    field_free(&field);
}
END_TEST

START_TEST(objectives_rank_outcomes_and_break_ties_by_score) {
    const Outcome rich = {.score = 900, .left = 2, .moves = 5};
    const Outcome clear = {.score = 500, .left = 0, .moves = 9};
    const Outcome quick = {.score = 100, .left = 0, .moves = 8};
    ck_assert_int_gt(outcome_compare(OBJECTIVE_SCORE, rich, clear), 0);
    ck_assert_int_gt(outcome_compare(OBJECTIVE_BLOCKS, quick, rich), 0);
    ck_assert_int_gt(outcome_compare(OBJECTIVE_BLOCKS, clear, quick), 0);
    ck_assert_int_gt(outcome_compare(OBJECTIVE_MOVES, clear, rich), 0);
    ck_assert_int_gt(outcome_compare(OBJECTIVE_MOVES, quick, clear), 0);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("rules", each_preset_scores_groups_and_endings,
                    an_end_bonus_stops_at_0_and_adds_to_the_other_endings,
                    rules_that_could_overflow_are_refused,
                    objectives_rank_outcomes_and_break_ties_by_score);
}
