#include "base/numbers.h"
#include "tests/support_oracle.h"

static Outcome beam_outcome(const Task *task, const Settings *settings) {
    Answer answer = support_solve_with(task, settings);
    ck_assert(answer.finished);
    ck_assert_str_eq(answer.strategy, "beam");
    game_free(&answer.game);
    return answer.outcome;
}

static Outcome outcome_of(const Task *task, const char *strategy, uint64_t work) {
    return support_outcome(support_solve(task, strategy, work));
}

/* Every lane width, more planes, and boards that fit a kernel only once they have shrunk. */
START_TEST(kernels_play_the_same_game_on_every_shape) {
    const uint32_t shapes[][3] = {{15, 15, 5}, {16, 16, 7}, {25, 13, 6}, {12, 20, 9},
                                  {6, 40, 4},  {140, 2, 3}, {2, 80, 3},  {12, 12, 30}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        Field field = support_random_field(shapes[i][0], shapes[i][1], shapes[i][2], i);
        Task task = support_task(&field, i % 2 == 0 ? "standard" : "contest");
        task.rules.min_group = (uint32_t)(i + 1) % 3 + 1;
        support_assert_kernels_agree(&task, support_settings("beam", 15000));
        field_free(&field);
    }
}
END_TEST

START_TEST(a_beam_that_drops_nothing_finds_the_optimum) {
    for (uint64_t seed = 0; seed < 24; seed++) {
        Field field = support_random_field(5, 4, 3, seed);
        const Task task = support_task(&field, seed % 2 == 0 ? "standard" : "contest");
        Settings settings = support_settings("beam:5000", 0);
        settings.evaluation = (Evaluation)(seed / 2 % 3);
        ck_assert_int_eq(beam_outcome(&task, &settings).score, oracle_solve(&task).best.score);
        field_free(&field);
    }
}
END_TEST

START_TEST(the_learned_evaluation_beats_each_plain_one) {
    Field field = support_random_field(15, 15, 5, 1);
    const Task task = support_task(&field, "standard");
    Settings settings = support_settings("beam:20", 0);
    const int64_t learned = beam_outcome(&task, &settings).score;
    for (Evaluation plain = EVALUATION_GREEDY; plain <= EVALUATION_UNGROUPED; plain++) {
        settings.evaluation = plain;
        ck_assert_int_gt(learned, beam_outcome(&task, &settings).score);
    }
    field_free(&field);
}
END_TEST

START_TEST(each_objective_gets_what_it_asks_for) {
    Field field = support_random_field(15, 15, 4, 2);
    Task task = support_task(&field, "contest");
    const Outcome by_score = outcome_of(&task, "beam", 60000);
    task.goal.objective = OBJECTIVE_BLOCKS;
    const Outcome by_blocks = outcome_of(&task, "beam", 60000);
    task.goal.objective = OBJECTIVE_MOVES;
    const Outcome by_moves = outcome_of(&task, "beam", 60000);
    ck_assert_uint_eq(by_blocks.left, 0);
    ck_assert_uint_eq(by_moves.left, 0);
    ck_assert_uint_lt(by_moves.moves, by_score.moves);
    ck_assert_int_gt(by_score.score, by_moves.score);
    field_free(&field);
}
END_TEST

START_TEST(a_move_limit_ends_the_game) {
    Field field = support_random_field(15, 15, 5, 3);
    Task task = support_task(&field, "codingame");
    task.goal.max_moves = 6;
    const Outcome outcome = outcome_of(&task, "beam", 30000);
    ck_assert_uint_eq(outcome.moves, 6);
    ck_assert_int_ge(outcome.score, outcome_of(&task, "single-best", 0).score);
    field_free(&field);
}
END_TEST

START_TEST(scaled_rules_are_played_as_well) {
    Field field = support_random_field(15, 15, 5, 4);
    const Task contest = support_task(&field, "contest");
    Task scaled = contest;
    for (size_t power = 0; power <= 2; power++) {
        scaled.rules.group_score.terms[power] *= 1 << 20;
        scaled.rules.color_penalty.terms[power] *= 1 << 20;
    }
    ck_assert_int_gt(outcome_of(&scaled, "beam", 40000).score >> 20,
                     outcome_of(&contest, "beam", 40000).score * 3 / 4);
    field_free(&field);
}
END_TEST

START_TEST(a_width_beyond_the_memory_is_narrowed) {
    Field field = support_random_field(8, 8, 4, 5);
    const Task task = support_task(&field, "standard");
    Settings settings = support_settings("beam:10000000", 100000);
    settings.memory = (size_t)32 << 20;
    ck_assert_uint_lt(beam_outcome(&task, &settings).left, 10);
    field_free(&field);
}
END_TEST

/* A run with no end plans for a million positions at first, and this pass needs more. */
START_TEST(a_given_width_holds_when_there_is_no_deadline) {
    Field field = support_random_field(12, 12, 4, 6);
    const Task task = support_task(&field, "contest");
    uint64_t positions[2];
    for (size_t i = 0; i < COUNT_OF(positions); i++) {
        Settings settings = support_settings("beam:6000", i == 0 ? 0 : UINT32_MAX);
        Error error;
        Summary summary;
        settings.evaluation = EVALUATION_GREEDY;
        Solver *solver = solver_start(&task, &settings, NULL, NULL, &error);
        ck_assert(solver != NULL && solver_wait(solver, CLOCK_NEVER));
        solver_summary(solver, &summary);
        positions[i] = solver_positions(solver);
        ck_assert_uint_eq(summary.threads, 1);
        solver_free(solver);
    }
    ck_assert_uint_gt(positions[0], 1500000);
    ck_assert_uint_eq(positions[0], positions[1]);
    field_free(&field);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("beam", kernels_play_the_same_game_on_every_shape,
                    a_beam_that_drops_nothing_finds_the_optimum,
                    the_learned_evaluation_beats_each_plain_one,
                    each_objective_gets_what_it_asks_for, a_move_limit_ends_the_game,
                    scaled_rules_are_played_as_well, a_width_beyond_the_memory_is_narrowed,
                    a_given_width_holds_when_there_is_no_deadline);
}
