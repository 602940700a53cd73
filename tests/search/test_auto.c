#include <string.h>

#include "tests/support_oracle.h"

/* The positions that `auto` gives one of its members on a generated board. */
static uint64_t positions_of(const char *member, uint32_t side, uint64_t work) {
    Field field = support_random_field(side, side, 5, 1);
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
    for (uint32_t i = 0; i < summary.count; i++) {
        if (strcmp(summary.tallies[i].strategy, member) == 0) {
            return summary.tallies[i].positions;
        }
    }
    return 0;
}

START_TEST(each_member_gets_the_boards_that_it_wins_on) {
    ck_assert_uint_gt(positions_of("anneal", 15, 200000), 150000);
    ck_assert_uint_gt(positions_of("beam", 15, 30000), 20000);
    ck_assert_uint_gt(positions_of("beam", 18, 200000), 150000);
    ck_assert_uint_gt(positions_of("sweep", 100, 100000), 75000);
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

Suite *test_suite(void) {
    return SUITE_OF("auto", each_member_gets_the_boards_that_it_wins_on,
                    it_ends_with_a_proof_under_any_rules_and_goal);
}
