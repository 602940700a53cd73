/* The strips' loss against brute force, on the task that a worker sees. */
#include "search/exact/strip_loss.h"
#include "tests/support_oracle.h"

enum { TASKS = 300 };

static uint32_t losses_found;

static void assert_bound_holds(const Task *task, const Bound *bound, Strips *strips) {
    static StripLoss strip_loss;
    const Field *field = task->field;
    uint64_t position[TINY_MAX_WORDS];
    strip_loss_init(&strip_loss, bound);
    tiny_pack(strips->tiny, field, position);
    ck_assert_int_eq(strip_loss_of(&strip_loss, strips, position, field->counts),
                     0); /* no budget yet */
    strips->budget = UINT32_MAX;
    const int64_t loss = strip_loss_of(&strip_loss, strips, position, field->counts);
    const Potential potential = bound_potential(bound, field->counts, field->colors);
    const Oracle oracle = oracle_solve(task);
    if (oracle.games > 0) {
        ck_assert_int_ge(bound_outcome(bound, potential, 0, 0).score - loss, oracle.best.score);
    }
    ck_assert_int_ge(loss, 0);
    losses_found += loss > 0;
}

static void *auditor_open(Worker *worker, uint32_t argument) {
    (void)argument;
    static Strips strips;
    const Task *task = worker_task(worker);
    Tiny tiny;
    Bound bound;
    TranspositionTable table;
    ck_assert(tiny_init(&tiny, task));
    ck_assert(bound_open(&bound, worker));
    ck_assert(tt_open(&table, worker, tiny.words / 2));
    tt_grow(&table, worker, 0, 0);
    strips_init(&strips, &tiny, task->rules.min_group, &table);
    assert_bound_holds(task, &bound, &strips);
    return NULL;
}

static const Strategy auditor_strategy = {.name = "auditor", .open = auditor_open};

START_TEST(no_game_beats_the_bound_less_the_strip_loss) {
    for (uint32_t seed = 0; seed < TASKS; seed++) {
        Field field;
        Task task = oracle_task(&field, seed);
        field_free(&field);
        const uint32_t width = 5 + seed % 7;
        field = support_random_field(width, 24 / width, 2 + seed % 4, seed);
        task.rules.min_group = 2 + (seed % 5 == 0);
        task.goal.objective = OBJECTIVE_SCORE;
        const Settings settings = support_settings_for(&auditor_strategy, 0);
        support_outcome(support_solve_with(&task, &settings));
        field_free(&field);
    }
    ck_assert_uint_gt(losses_found, TASKS / 3);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("strip loss", no_game_beats_the_bound_less_the_strip_loss);
}
