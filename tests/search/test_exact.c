/* The searches that prove: exact and astar. */
#include "game/generate.h"
#include "search/exact/estimate.h"
#include "tests/support_oracle.h"

enum { TASKS = 400 };

static void assert_agrees_with_oracle(const char *strategy, uint32_t threads, uint32_t tasks) {
    for (uint32_t seed = 0; seed < tasks; seed++) {
        Field field;
        const Task task = oracle_task(&field, seed + (uint64_t)threads * 100000);
        const Oracle oracle = oracle_solve(&task);
        Settings settings = support_settings(strategy, 0);
        settings.threads = threads;
        oracle_assert_optimal(&task, &oracle, support_solve_with(&task, &settings));
        field_free(&field);
    }
}

START_TEST(exact_agrees_with_brute_force) {
    assert_agrees_with_oracle("exact", 1, TASKS);
}
END_TEST

START_TEST(exact_agrees_with_brute_force_on_several_threads) {
    assert_agrees_with_oracle("exact", 3, TASKS / 5);
}
END_TEST

START_TEST(astar_agrees_with_brute_force) {
    assert_agrees_with_oracle("astar", 1, TASKS);
}
END_TEST

/* astar has neither exact's table nor its rule for moves that commute, so it can check those on
 * boards that are too large for brute force. */
static void assert_agrees_with_astar(const Task *task, const Settings *settings) {
    Answer answer = support_solve(task, "astar", 0);
    const Oracle oracle = {.games = answer.admitted, .best = answer.outcome};
    oracle_assert_optimal(task, &oracle, answer);
    oracle_assert_optimal(task, &oracle, support_solve_with(task, settings));
}

START_TEST(exact_agrees_with_astar_on_larger_boards) {
    for (uint32_t seed = 0; seed < TASKS / 20; seed++) {
        Field field;
        Task task = oracle_task(&field, seed);
        field_free(&field);
        ck_assert(generate_field(&field, 6 + seed % 7, 38 / (6 + seed % 7), 3 + seed % 2, seed));
        task.rules.min_group = 2 + (seed % 5 == 0);
        Settings settings = support_settings("exact", 0);
        settings.threads = 1 + seed % 4;
        assert_agrees_with_astar(&task, &settings);
        field_free(&field);
    }
}
END_TEST

/* A portfolio whose first worker gives up after a few rounds, while the others go on in rounds of
 * a few positions. Nearly all of the memory is taken first, which leaves room for a tiny table. */
typedef struct {
    void *exact;
    uint32_t rounds;
} Miser;

static void *miser_open(Worker *worker, uint32_t bytes_to_leave) {
    Miser *miser = worker_alloc(worker, sizeof *miser);
    ck_assert_ptr_nonnull(miser);
    worker_alloc(worker, worker_memory_left(worker) - bytes_to_leave);
    miser->exact = exact_strategy.open(worker, 0);
    ck_assert_ptr_nonnull(miser->exact);
    return miser;
}

static bool miser_round(Worker *worker, void *state) {
    Miser *miser = state;
    const bool gives_up = worker_index(worker) + 1 < worker_settings(worker)->threads &&
                          worker_index(worker) == 0 && miser->rounds == 20;
    return !gives_up &&
           worker_round(worker, &exact_strategy, miser->exact, 1 + miser->rounds++ % 50);
}

static const Strategy miser_strategy = {.name = "miser", .open = miser_open, .round = miser_round};

START_TEST(a_proof_survives_short_rounds_a_tiny_table_and_a_deserter) {
    for (uint32_t seed = 0; seed < 3; seed++) {
        Field field;
        ck_assert(generate_field(&field, 7, 6, 4, seed));
        const Task task = support_task(&field, "standard");
        Settings settings = support_settings_for(&miser_strategy, 0);
        settings.threads = 1 + seed;
        settings.argument = 1200 << 10;
        assert_agrees_with_astar(&task, &settings);
        field_free(&field);
    }
}
END_TEST

START_TEST(a_large_board_with_few_groups_is_proven) {
    Field field;
    ck_assert(field_init(&field, 300, 100));
    for (uint32_t cell = 0; cell < 300 * 100; cell++) {
        field_stack(&field, cell / 100, (uint8_t)(1 + cell / 10000 % 2));
    }
    const Task task = support_task(&field, "tatham1");
    const Oracle oracle = {.games = 1, .best = {9999 * 9999 + 19999 * 19999, 0, 2}};
    oracle_assert_optimal(&task, &oracle, support_solve(&task, "exact", 0));
    oracle_assert_optimal(&task, &oracle, support_solve(&task, "astar", 0));
    field_free(&field);
}
END_TEST

static uint64_t estimate_of(uint32_t side, uint32_t max_moves) {
    Field field;
    ck_assert(generate_field(&field, side, side, 4, 1));
    Task task = support_task(&field, "contest");
    task.goal.max_moves = max_moves;
    const uint64_t positions = exact_estimate(&task);
    field_free(&field);
    return positions;
}

START_TEST(the_estimate_tells_easy_tasks_from_hopeless_ones) {
    ck_assert_uint_lt(estimate_of(5, GOAL_NO_MOVE_LIMIT), 10000);
    ck_assert_uint_gt(estimate_of(9, GOAL_NO_MOVE_LIMIT), 100000);
    ck_assert_uint_lt(estimate_of(9, GOAL_NO_MOVE_LIMIT), UINT64_C(100000000000));
    ck_assert_uint_eq(estimate_of(40, GOAL_NO_MOVE_LIMIT), EXACT_HOPELESS);
    ck_assert_uint_lt(estimate_of(40, 2), 1000000);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF(
        "exact", exact_agrees_with_brute_force, exact_agrees_with_brute_force_on_several_threads,
        astar_agrees_with_brute_force, exact_agrees_with_astar_on_larger_boards,
        a_proof_survives_short_rounds_a_tiny_table_and_a_deserter,
        a_large_board_with_few_groups_is_proven, the_estimate_tells_easy_tasks_from_hopeless_ones);
}
