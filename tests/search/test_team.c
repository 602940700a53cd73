/* Several workers on one pass of the beam. */
#include "tests/support_oracle.h"

static Settings team_settings(const char *strategy, uint32_t threads) {
    Settings settings = support_settings(strategy, 0);
    settings.threads = threads;
    return settings;
}

START_TEST(a_shared_beam_that_drops_nothing_finds_the_optimum) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        Field field = support_random_field(6, 5, 3, seed);
        const Task task = support_task(&field, seed % 2 == 0 ? "standard" : "contest");
        Settings settings = team_settings("beam:20000", 3);
        settings.evaluation = (Evaluation)(seed / 2);
        ck_assert_int_eq(support_outcome(support_solve_with(&task, &settings)).score,
                         oracle_solve(&task).best.score);
        field_free(&field);
    }
}
END_TEST

static uint64_t positions_of(const Task *task, const char *strategy, uint32_t threads,
                             uint32_t used) {
    Settings settings = team_settings(strategy, threads);
    Error error;
    Summary summary;
    settings.evaluation = EVALUATION_GREEDY;
    Solver *solver = solver_start(task, &settings, NULL, NULL, &error);
    ck_assert(solver != NULL && solver_wait(solver, CLOCK_NEVER));
    solver_summary(solver, &summary);
    ck_assert_uint_eq(summary.threads, used);
    ck_assert_uint_gt(solver_depth(solver).layer, 10);
    const uint64_t positions = solver_positions(solver);
    Answer answer = support_finish(solver, task);
    ck_assert(answer.finished);
    game_free(&answer.game);
    return positions;
}

START_TEST(the_threads_share_one_beam_if_it_is_wide_enough) {
    Field field = support_random_field(10, 10, 4, 6);
    const Task task = support_task(&field, "contest");
    const uint64_t alone = positions_of(&task, "beam:2000", 1, 1);
    const uint64_t shared = positions_of(&task, "beam:2000", 4, 4);
    ck_assert(shared > alone * 3 / 4 && shared < alone * 4 / 3);
    ck_assert_uint_eq(positions_of(&task, "beam:100", 4, 1), positions_of(&task, "beam:100", 1, 1));
    field_free(&field);
}
END_TEST

START_TEST(a_team_that_is_cut_short_or_short_of_memory_still_answers) {
    Field field = support_random_field(12, 12, 4, 2);
    const Task task = support_task(&field, "standard");
    for (uint32_t threads = 2; threads <= 8; threads *= 2) {
        Settings settings = team_settings("beam:1000000", threads);
        settings.memory = (size_t)24 << 20;
        settings.work = (uint64_t)threads * 10000;
        Answer answer = support_solve_with(&task, &settings);
        ck_assert(answer.finished);
        game_free(&answer.game);
    }
    field_free(&field);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("team", a_shared_beam_that_drops_nothing_finds_the_optimum,
                    the_threads_share_one_beam_if_it_is_wide_enough,
                    a_team_that_is_cut_short_or_short_of_memory_still_answers);
}
