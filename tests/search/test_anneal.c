#include "tests/support_oracle.h"

static Outcome outcome_of(const Task *task, const Settings *settings) {
    return support_outcome(support_solve_with(task, settings));
}

/* support_solve_with also fails on any game that is offered with a wrong score. */
START_TEST(it_finds_the_optimum_of_small_boards_under_any_rules) {
    uint32_t served = 0;
    uint32_t optimal = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        Field field;
        const Task task = oracle_task(&field, seed);
        const Oracle oracle = oracle_solve(&task);
        if (oracle.games > 0) {
            const Settings settings = support_settings("anneal", 5000);
            const Outcome outcome = outcome_of(&task, &settings);
            served++;
            optimal += outcome.score == oracle.best.score;
        }
        field_free(&field);
    }
    ck_assert_uint_gt(served, 50);
    ck_assert_uint_ge(optimal, served * 95 / 100);
}
END_TEST

START_TEST(both_kernels_give_the_same_game) {
    for (uint32_t seed = 0; seed < 12; seed++) {
        Field field = support_random_field(
            5 + 3 * seed, seed % 3 == 2 ? 20 + 4 * seed : 16 - seed % 4 * 3, 2 + seed % 10, seed);
        Task task = support_task(&field, seed % 2 == 0 ? "standard" : "contest");
        task.rules.min_group = seed % 5 == 4 ? 3 : 2;
        Settings settings = support_settings("anneal", 30000);
        settings.parameters.anneal_start_share = 0;
        settings.parameters.anneal_chain_work = 20;
        support_assert_kernels_agree(&task, settings);
        field_free(&field);
    }
}
END_TEST

START_TEST(scores_a_thousand_times_larger_lead_to_the_same_game) {
    Field field = support_random_field(12, 12, 4, 1);
    Task task = support_task(&field, "tatham1");
    Settings settings = support_settings("anneal", 40000);
    settings.parameters.anneal_start_share = 0;
    const Outcome plain = outcome_of(&task, &settings);
    for (size_t i = 0; i <= POLY_MAX_DEGREE; i++) {
        task.rules.group_score.terms[i] *= 1024;
    }
    ck_assert_int_eq(outcome_of(&task, &settings).score, 1024 * plain.score);
    field_free(&field);
}
END_TEST

/* The work is too little to reach the beam's games from a start of its own. */
START_TEST(it_improves_a_game_that_it_is_given) {
    int64_t lead_alone = 0;
    uint32_t improved = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Field field = support_random_field(15, 15, 5, seed);
        const Task task = support_task(&field, "contest");
        Answer given = support_solve(&task, "beam:60", 0);
        Settings settings = support_settings("anneal", 10000);
        settings.parameters.anneal_start_share = 0;
        lead_alone += outcome_of(&task, &settings).score - given.outcome.score;
        Error error;
        Answer answer =
            support_finish(solver_start(&task, &settings, NULL, &given.game, &error), &task);
        ck_assert_int_ge(answer.outcome.score, given.outcome.score);
        improved += answer.outcome.score > given.outcome.score;
        game_free(&answer.game);
        game_free(&given.game);
        field_free(&field);
    }
    ck_assert_int_lt(lead_alone, 0);
    ck_assert_uint_ge(improved, 3);
}
END_TEST

START_TEST(it_clears_the_board_when_nothing_else_counts) {
    for (uint64_t seed = 1; seed <= 2; seed++) {
        Field field = support_random_field(12, 12, 5, seed);
        Task task = support_task(&field, "tatham2");
        task.goal.clearing_only = true;
        Settings settings = support_settings("anneal", 400000);
        settings.parameters.anneal_start_share = 0;
        ck_assert_uint_eq(outcome_of(&task, &settings).left, 0);
        field_free(&field);
    }
}
END_TEST

START_TEST(it_improves_the_game_of_a_sweep_on_any_shape) {
    static const uint32_t shapes[][3] = {{150, 6, 4}, {6, 60, 5}, {8, 90, 6}, {20, 20, 12}};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        Field field = support_random_field(shapes[i][0], shapes[i][1], shapes[i][2], i);
        const Task task = support_task(&field, "contest");
        Answer given = support_solve(&task, "sweep", 2000);
        Settings settings = support_settings("anneal", 60000);
        settings.parameters.anneal_start_share = 0;
        settings.threads = 1 + i % 2;
        Error error;
        Solver *solver = solver_start(&task, &settings, NULL, &given.game, &error);
        ck_assert_int_gt(support_outcome(support_finish(solver, &task)).score, given.outcome.score);
        game_free(&given.game);
        field_free(&field);
    }
}
END_TEST

START_TEST(it_plays_for_the_objective) {
    Field field = support_random_field(14, 10, 4, 2);
    Task task = support_task(&field, "tatham1");
    const Settings settings = support_settings("anneal", 100000);
    const Outcome for_score = outcome_of(&task, &settings);
    task.goal.objective = OBJECTIVE_BLOCKS;
    const Outcome for_blocks = outcome_of(&task, &settings);
    task.goal.objective = OBJECTIVE_MOVES;
    const Outcome for_moves = outcome_of(&task, &settings);
    ck_assert_uint_eq(for_blocks.left, 0);
    ck_assert_uint_eq(for_moves.left, 0);
    ck_assert_uint_lt(for_moves.moves, for_blocks.moves);
    ck_assert_int_gt(for_score.score, for_moves.score);
    field_free(&field);
}
END_TEST

/* support_solve fails on a game that is too long. */
START_TEST(it_makes_more_of_a_move_limit_than_a_beam_does) {
    int64_t lead = 0;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Field field = support_random_field(15, 15, 5, seed);
        Task task = support_task(&field, "standard");
        task.goal.max_moves = 25;
        lead += support_outcome(support_solve(&task, "anneal", 100000)).score -
                support_outcome(support_solve(&task, "beam", 100000)).score;
        field_free(&field);
    }
    ck_assert_int_gt(lead, 0);
}
END_TEST

START_TEST(threads_share_the_chains) {
    Field field = support_random_field(15, 10, 4, 3);
    const Task task = support_task(&field, "standard");
    Settings settings = support_settings("anneal", 150000);
    settings.parameters.anneal_chain_work = 30;
    settings.threads = 4;
    ck_assert_uint_eq(outcome_of(&task, &settings).left, 0);
    field_free(&field);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF(
        "anneal", it_finds_the_optimum_of_small_boards_under_any_rules,
        both_kernels_give_the_same_game, scores_a_thousand_times_larger_lead_to_the_same_game,
        it_improves_a_game_that_it_is_given, it_clears_the_board_when_nothing_else_counts,
        it_improves_the_game_of_a_sweep_on_any_shape, it_plays_for_the_objective,
        it_makes_more_of_a_move_limit_than_a_beam_does, threads_share_the_chains);
}
