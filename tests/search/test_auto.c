#include <string.h>

#include "tests/support_oracle.h"

/* What `auto` has done on a generated board. */
static Summary summary_of(const uint32_t shape[3], uint64_t work) {
    Field field = support_random_field(shape[0], shape[1], shape[2], 1);
    const Task task = support_task(&field, "contest");
    const Settings settings = support_settings("auto", work);
    Error error;
    Summary summary;
    Solver *solver = solver_start(&task, &settings, NULL, NULL, &error);
    ck_assert_ptr_nonnull(solver);
    solver_wait(solver, CLOCK_NEVER);
    solver_summary(solver, &summary);
    Answer answer = support_finish(solver, &task);
    ck_assert(answer.finished);
    game_free(&answer.game);
    field_free(&field);
    return summary;
}

static uint64_t positions_in(const Summary *summary, const char *member) {
    for (uint32_t i = 0; i < summary->count; i++) {
        if (strcmp(summary->tallies[i].strategy, member) == 0) {
            return summary->tallies[i].positions;
        }
    }
    return 0;
}

static uint64_t positions_of(const char *member, const uint32_t shape[3], uint64_t work) {
    const Summary summary = summary_of(shape, work);
    return positions_in(&summary, member);
}

START_TEST(each_member_gets_the_boards_that_it_wins_on) {
    ck_assert_uint_gt(positions_of("anneal", (const uint32_t[]){15, 15, 5}, 100000), 75000);
    ck_assert_uint_gt(positions_of("anneal", (const uint32_t[]){60, 8, 4}, 100000), 75000);
    ck_assert_uint_gt(positions_of("anneal", (const uint32_t[]){40, 30, 30}, 100000), 75000);
    ck_assert_uint_gt(positions_of("sweep", (const uint32_t[]){100, 100, 5}, 100000), 75000);
    ck_assert_uint_gt(positions_of("sweep", (const uint32_t[]){4, 200, 3}, 100000), 75000);
    ck_assert_uint_gt(positions_of("exact", (const uint32_t[]){9, 8, 4}, 1000000), 500000);
}
END_TEST

START_TEST(the_classic_strategies_get_a_short_trial) {
    enum { WORK = 400000 };
    const Summary summary = summary_of((const uint32_t[]){12, 12, 7}, WORK);
    const uint64_t classic =
        positions_in(&summary, "single-best") + positions_in(&summary, "random");
    ck_assert_uint_gt(positions_in(&summary, "single-best"), 0);
    ck_assert_uint_gt(positions_in(&summary, "random"), 0);
    ck_assert_uint_lt(classic + positions_in(&summary, "auto"), WORK / 100 * 3);
    ck_assert_uint_eq(positions_of("single-best", (const uint32_t[]){200, 200, 5}, 100000), 0);
}
END_TEST

START_TEST(under_a_move_limit_it_is_never_worse_than_taking_the_largest_group) {
    for (uint64_t seed = 1; seed <= 8; seed++) {
        Field field = support_random_field(30, 30, 4, seed);
        Task task = support_task(&field, "contest");
        task.goal.max_moves = 10;
        const Outcome greedy =
            support_outcome(support_solve(&task, "single-best:highest-score", 0));
        for (uint64_t work = 20; work <= 20000; work *= 10) {
            ck_assert_int_ge(support_outcome(support_solve(&task, "auto", work)).score,
                             greedy.score);
        }
        field_free(&field);
    }
}
END_TEST

/* A gathering that is left half done scores a quarter of a plain one. */
START_TEST(no_amount_of_work_makes_the_score_collapse) {
    Field field = support_random_field(64, 64, 7, 1);
    const Task task = support_task(&field, "contest");
    const int64_t plain = support_outcome(support_solve(&task, "auto", 8000)).score;
    for (uint64_t work = 12000; work < 200000; work += work / 2) {
        ck_assert_int_ge(support_outcome(support_solve(&task, "auto", work)).score, plain * 9 / 10);
    }
    field_free(&field);
}
END_TEST

START_TEST(it_ends_with_a_proof_under_any_rules_and_goal) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        Field field;
        const Task task = oracle_task(&field, seed);
        const Oracle oracle = oracle_solve(&task);
        Settings settings = support_settings("auto", 20000000);
        settings.threads = 1 + seed % 2;
        oracle_assert_optimal(&task, &oracle, support_solve_with(&task, &settings));
        field_free(&field);
    }
}
END_TEST

START_TEST(a_move_limit_on_a_middling_board_is_not_left_to_the_sweep) {
    Field field = support_random_field(30, 30, 4, 3);
    Task task = support_task(&field, "contest");
    task.goal.max_moves = 100;
    ck_assert_int_gt(support_outcome(support_solve(&task, "auto", 200000)).score,
                     support_outcome(support_solve(&task, "sweep", 200000)).score + 8000);
    field_free(&field);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("auto", each_member_gets_the_boards_that_it_wins_on,
                    the_classic_strategies_get_a_short_trial,
                    under_a_move_limit_it_is_never_worse_than_taking_the_largest_group,
                    a_move_limit_on_a_middling_board_is_not_left_to_the_sweep,
                    no_amount_of_work_makes_the_score_collapse,
                    it_ends_with_a_proof_under_any_rules_and_goal);
}
