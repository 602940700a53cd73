#include <poll.h>
#include <stdatomic.h>

#include "game/generate.h"
#include "tests/support_search.h"

static void *open_nothing(Worker *worker, uint32_t argument) {
    (void)worker;
    (void)argument;
    return NULL;
}

static const Strategy absent = {.name = "absent", .open = open_nothing};

START_TEST(a_strategy_that_cannot_run_still_gives_a_finished_game) {
    for (uint32_t seed = 0; seed < 300; seed++) {
        Field field;
        ck_assert(generate_field(&field, 1 + seed % 17, 1 + seed % 13, 1 + seed % 5, seed));
        Task task = support_task(&field, "contest");
        task.rules.min_group = 1 + seed % 4;
        Settings settings = support_settings_for(&absent, 0);
        settings.threads = 1 + seed % 3;
        Answer answer = support_solve_with(&task, &settings);
        ck_assert(answer.finished);
        game_free(&answer.game);
        field_free(&field);
    }
}
END_TEST

static Answer solve_from(const Task *task, const Game *prefix, const Game *resume) {
    const Settings settings = support_settings_for(&absent, 0);
    Error error;
    Solver *solver = solver_start(task, &settings, prefix, resume, &error);
    ck_assert_ptr_nonnull(solver);
    return support_finish(solver, task);
}

START_TEST(the_answer_includes_the_prefix_and_the_move_limit_counts_it) {
    Field field = support_field("111223344");
    Task task = support_task(&field, "contest");
    task.goal.max_moves = 2;
    const Game prefix = {(Move[]){{1, 0}}, 1, 1};
    Answer answer = solve_from(&task, &prefix, NULL);
    ck_assert(answer.finished && answer.game.count == 2 && answer.game.moves[0].x == 1);
    ck_assert_int_eq(answer.outcome.score, 4 + 1 - 2);
    game_free(&answer.game);

    task.goal.max_moves = 0;
    const Settings settings = support_settings_for(&absent, 0);
    Error error;
    ck_assert(solver_start(&task, &settings, &prefix, NULL, &error) == NULL && !error.is_failure);
    field_free(&field);
}
END_TEST

START_TEST(a_resumed_game_is_kept_or_completed) {
    Field field = support_field("112211");
    const Task task = support_task(&field, "contest");
    Move moves[] = {{2, 0}, {0, 0}};
    for (uint32_t count = 1; count <= 2; count++) {
        Answer answer = solve_from(&task, NULL, &(Game){moves, count, count});
        ck_assert_int_eq(answer.outcome.score, 10);
        ck_assert_str_eq(answer.strategy, "resume");
        game_free(&answer.game);
    }
    field_free(&field);
}
END_TEST

START_TEST(a_board_with_no_move_is_proven_at_once) {
    Field field = support_field("12/21");
    Task task = support_task(&field, "contest");
    for (int clearing_only = 0; clearing_only <= 1; clearing_only++) {
        task.goal.clearing_only = clearing_only;
        Answer answer = solve_from(&task, NULL, NULL);
        ck_assert(answer.proven && answer.admitted == !clearing_only && answer.game.count == 0);
        game_free(&answer.game);
    }
    field_free(&field);
}
END_TEST

typedef struct {
    _Atomic int64_t now, step;
    _Atomic bool is_stuck, is_released;
} TestClock;

static int64_t read_test_clock(void *context) {
    TestClock *clock = context;
    return atomic_fetch_add(&clock->now, clock->step);
}

static void *open_and_hang(Worker *worker, uint32_t argument) {
    (void)argument;
    TestClock *clock = worker_settings(worker)->clock.context;
    clock->is_stuck = true;
    while (!clock->is_released) {
        poll(NULL, 0, 1);
    }
    return NULL;
}

START_TEST(a_stuck_worker_cannot_hold_up_the_answer) {
    static const Strategy hanging = {.name = "hanging", .open = open_and_hang};
    Field field = support_field("1122");
    const Task task = support_task(&field, "contest");
    TestClock clock = {0};
    Settings settings = support_settings_for(&hanging, 0);
    settings.clock = (Clock){read_test_clock, &clock};
    Error error;
    Solver *solver = solver_start(&task, &settings, NULL, NULL, &error);
    while (!clock.is_stuck) {
        poll(NULL, 0, 1);
    }
    clock.now = CLOCK_SECOND;
    ck_assert(!solver_wait(solver, CLOCK_SECOND));
    solver_set_deadline(solver, CLOCK_SECOND);
    ck_assert(solver_wait(solver, CLOCK_NEVER));
    Answer answer = {0};
    ck_assert(solver_answer(solver, &answer) && answer.finished && !answer.proven);
    clock.is_released = true;
    solver_free(solver);
    game_free(&answer.game);
    field_free(&field);
}
END_TEST

static Answer solve_in_readings(const Task *task, const Strategy *strategy, int64_t readings) {
    TestClock clock = {.step = 1};
    Settings settings = support_settings_for(strategy, 0);
    settings.clock = (Clock){read_test_clock, &clock};
    settings.deadline = readings;
    settings.threads = 2;
    Error error;
    Solver *solver = solver_start(task, &settings, NULL, NULL, &error);
    ck_assert_ptr_nonnull(solver);
    return support_finish(solver, task);
}

/* The clock ticks at each reading, so the deadlines fall on one stop check after another. */
START_TEST(every_strategy_answers_legally_wherever_the_deadline_falls) {
    Field field;
    ck_assert(generate_field(&field, 12, 10, 4, 1));
    const Task task = support_task(&field, "standard");
    for (const Strategy *const *row = strategy_table; *row != NULL; row++) {
        for (int64_t readings = 0; readings < 2000; readings += 1 + readings / 2) {
            Answer answer = solve_in_readings(&task, *row, readings);
            game_free(&answer.game);
        }
    }
    field_free(&field);
}
END_TEST

START_TEST(every_strategy_repeats_itself_under_a_work_limit) {
    Field field;
    ck_assert(generate_field(&field, 12, 10, 4, 2));
    const Task task = support_task(&field, "contest");
    for (const Strategy *const *row = strategy_table; *row != NULL; row++) {
        Answer first = support_solve(&task, (*row)->name, 20000);
        Answer second = support_solve(&task, (*row)->name, 20000);
        ck_assert_msg(first.finished && first.game.count == second.game.count, "%s", (*row)->name);
        ck_assert_mem_eq(first.game.moves, second.game.moves, first.game.count * sizeof(Move));
        game_free(&first.game);
        game_free(&second.game);
    }
    field_free(&field);
}
END_TEST

START_TEST(a_tall_column_gets_the_game_of_the_same_row) {
    Field row = support_random_field(100, 1, 3, 1);
    Field column;
    ck_assert(field_init(&column, 1, row.blocks));
    for (uint32_t x = 0; x < row.blocks; x++) {
        field_stack(&column, 0, field_at(&row, x, 0));
    }
    const Task flat = support_task(&row, "contest");
    const Task tall = support_task(&column, "contest");
    Answer answer = support_solve(&tall, "auto", 20000);
    ck_assert_int_eq(answer.outcome.score,
                     support_outcome(support_solve(&flat, "auto", 20000)).score);
    const Settings settings = support_settings("random", 1);
    Error error;
    Solver *resumed = solver_start(&tall, &settings, NULL, &answer.game, &error);
    support_assert_same_game(support_finish(resumed, &tall), answer);
    field_free(&column);
    field_free(&row);
}
END_TEST

START_TEST(the_default_memory_grows_with_the_threads_within_the_limit) {
    ck_assert_uint_eq(solver_defaults(2, UINT64_MAX).memory, 1024 << 20);
    ck_assert_uint_eq(solver_defaults(24, UINT64_MAX).memory, 1536 << 20);
    ck_assert_uint_eq(solver_defaults(24, 100 << 20).memory, 100 << 20);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("solver", a_strategy_that_cannot_run_still_gives_a_finished_game,
                    the_answer_includes_the_prefix_and_the_move_limit_counts_it,
                    a_resumed_game_is_kept_or_completed, a_board_with_no_move_is_proven_at_once,
                    a_stuck_worker_cannot_hold_up_the_answer,
                    every_strategy_answers_legally_wherever_the_deadline_falls,
                    every_strategy_repeats_itself_under_a_work_limit,
                    a_tall_column_gets_the_game_of_the_same_row,
                    the_default_memory_grows_with_the_threads_within_the_limit);
}
