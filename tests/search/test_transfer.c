/* The transfer's proofs, against searches that play click by click. */
#include "base/numbers.h"
#include "tests/support_oracle.h"

/* A quarter of the columns are lower than the frame, or empty. */
static Field ragged_field(uint32_t width, uint32_t height, uint32_t colors, uint64_t seed) {
    Rng rng = {seed};
    Field field;
    ck_assert(field_init(&field, width, height));
    for (uint32_t x = 0; x < width; x++) {
        const uint32_t blocks = x > 0 && rng_below(&rng, 4) == 0 ? rng_below(&rng, height) : height;
        for (uint32_t y = 0; y < blocks; y++) {
            field_stack(&field, x, (uint8_t)(1 + rng_below(&rng, colors)));
        }
    }
    return field;
}

static Answer solve_by_transfer(const Task *task, uint32_t threads) {
    Settings settings = support_settings("transfer", 0);
    settings.threads = threads;
    return support_solve_with(task, &settings);
}

START_TEST(it_agrees_with_brute_force) {
    for (uint32_t seed = 0; seed < 150; seed++) {
        const uint32_t width = 1 + seed % 4;
        Field field = ragged_field(width, 9 / width, 2 + seed % 3, seed);
        Task task = support_task(&field, "former");
        task.goal.objective = (Objective)(seed / 4 % 3);
        task.rules.group_score.terms[0] -= seed % 5;
        task.rules.clear_bonus = seed % 7;
        const Oracle oracle = oracle_solve(&task);
        oracle_assert_optimal(&task, &oracle, solve_by_transfer(&task, 1));
        field_free(&field);
    }
}
END_TEST

/* With two colors, groups wind through a column several times. */
START_TEST(it_agrees_with_exact_on_larger_boards) {
    static const uint32_t shapes[][3] = {{3, 12, 2}, {5, 8, 2}, {8, 5, 2}, {4, 6, 3}, {6, 4, 3}};
    for (uint32_t seed = 0; seed < 60; seed++) {
        const uint32_t *shape = shapes[seed % 5];
        Field field = ragged_field(shape[0], shape[1], shape[2], seed);
        const Task task = support_task(&field, "former");
        Answer answer = support_solve(&task, "exact", 0);
        const Oracle oracle = {.games = 1, .best = answer.outcome};
        oracle_assert_optimal(&task, &oracle, answer);
        oracle_assert_optimal(&task, &oracle, solve_by_transfer(&task, 1 + seed % 3));
        field_free(&field);
    }
}
END_TEST

/* Its rounds are cut after a few positions, and then after ever more. */
static bool choppy_round(Worker *worker, void *state) {
    return worker_round(worker, &transfer_strategy, state, 1 + worker_spent(worker) / 8);
}

START_TEST(a_crossing_survives_cut_rounds) {
    Field field = support_random_field(6, 6, 4, 1);
    const Task task = support_task(&field, "former");
    const Strategy choppy = {
        .name = "choppy", .open = transfer_strategy.open, .round = choppy_round};
    const Settings settings = support_settings_for(&choppy, 0);
    const Oracle oracle = {.games = 1, .best = support_outcome(solve_by_transfer(&task, 1))};
    oracle_assert_optimal(&task, &oracle, support_solve_with(&task, &settings));
    field_free(&field);
}
END_TEST

START_TEST(without_memory_it_proves_nothing) {
    Field field = support_random_field(4, 12, 9, 1);
    const Task task = support_task(&field, "former");
    Settings settings = support_settings("transfer", 0);
    settings.memory = 8 << 20;
    Answer answer = support_solve_with(&task, &settings);
    ck_assert(answer.finished && !answer.proven);
    game_free(&answer.game);
    field_free(&field);
}
END_TEST

START_TEST(it_refuses_what_is_not_counted_in_clicks) {
    Field low = support_random_field(3, 12, 4, 1);
    Field tall = support_random_field(3, 13, 4, 1);
    const Task former = support_task(&low, "former");
    ck_assert_ptr_null(transfer_strategy.refusal(&former));
    Task tasks[] = {former, former, former, former, former, support_task(&tall, "former")};
    tasks[0].rules.closing = CLOSING_LEFT;
    tasks[1].rules.min_group = 2;
    tasks[2].rules.group_score.terms[2] = 1;
    tasks[3].rules.group_score.terms[0] = 0;
    tasks[4].goal.max_moves = 20;
    for (size_t i = 0; i < COUNT_OF(tasks); i++) {
        ck_assert_ptr_nonnull(transfer_strategy.refusal(&tasks[i]));
    }
    field_free(&low);
    field_free(&tall);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("transfer", it_agrees_with_brute_force, it_agrees_with_exact_on_larger_boards,
                    a_crossing_survives_cut_rounds, without_memory_it_proves_nothing,
                    it_refuses_what_is_not_counted_in_clicks);
}
