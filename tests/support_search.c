#include "tests/support_search.h"

Task support_task(const Field *field, const char *preset) {
    const Preset *found = rules_preset(preset);
    ck_assert_ptr_nonnull(found);
    return (Task){field, found->rules, {OBJECTIVE_SCORE, GOAL_NO_MOVE_LIMIT, false}};
}

Settings support_settings_for(const Strategy *strategy, uint64_t work) {
    return (Settings){.strategy = strategy,
                      .backend = kernel_best_backend(),
                      .has_fast_pext = kernel_has_fast_pext(),
                      .threads = 1,
                      .cpus = 2,
                      .work = work,
                      .memory = (size_t)64 << 20,
                      .deadline = CLOCK_NEVER,
                      .parameters = PARAMETERS_DEFAULT};
}

Settings support_settings(const char *strategy, uint64_t work) {
    Settings settings = support_settings_for(NULL, work);
    Error error;
    ck_assert_msg(strategy_parse(strategy, &settings, &error), "%s", error.message);
    return settings;
}

static void assert_replays(const Task *task, const Answer *answer) {
    Field field;
    Flood flood;
    ck_assert(field_clone(&field, task->field) && flood_init(&flood, &field));
    const Game *game = &answer->game;
    const Outcome outcome = game_replay(&field, &flood, &task->rules, game->moves, game->count);
    ck_assert_uint_eq(outcome.moves, game->count);
    ck_assert_uint_eq(outcome.moves, answer->outcome.moves);
    ck_assert_int_eq(outcome.score, answer->outcome.score);
    ck_assert_uint_eq(outcome.left, answer->outcome.left);
    ck_assert_uint_le(game->count, task->goal.max_moves);
    if (answer->finished && game->count < task->goal.max_moves) {
        ck_assert(!field_has_move(&field, &flood, task->rules.min_group));
    }
    flood_free(&flood);
    field_free(&field);
}

Answer support_finish(Solver *solver, const Task *task) {
    Answer answer = {0};
    Summary summary;
    ck_assert(solver_wait(solver, CLOCK_NEVER));
    ck_assert(solver_answer(solver, &answer));
    solver_summary(solver, &summary);
    solver_free(solver);
    ck_assert_msg(summary.faults == 0, "%u offers were illegal or wrongly scored", summary.faults);
    assert_replays(task, &answer);
    return answer;
}

Answer support_solve_with(const Task *task, const Settings *settings) {
    Error error;
    Solver *solver = solver_start(task, settings, NULL, NULL, &error);
    ck_assert_msg(solver != NULL, "%s", error.message);
    return support_finish(solver, task);
}

Answer support_solve(const Task *task, const char *strategy, uint64_t work) {
    const Settings settings = support_settings(strategy, work);
    return support_solve_with(task, &settings);
}

Outcome support_outcome(Answer answer) {
    game_free(&answer.game);
    return answer.outcome;
}

void support_assert_same_game(Answer first, Answer second) {
    ck_assert_uint_eq(first.game.count, second.game.count);
    ck_assert_mem_eq(first.game.moves, second.game.moves, first.game.count * sizeof(Move));
    game_free(&first.game);
    game_free(&second.game);
}

void support_assert_kernels_agree(const Task *task, Settings settings) {
    const Answer tuned = support_solve_with(task, &settings);
    settings.backend = BACKEND_PORTABLE;
    ck_assert(tuned.finished);
    support_assert_same_game(tuned, support_solve_with(task, &settings));
}
