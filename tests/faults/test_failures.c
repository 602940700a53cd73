/* Every strategy, with each of its allocations and threads failing in turn. */
#include <limits.h>

#include "game/generate.h"
#include "tests/faults/faults.h"
#include "tests/support_search.h"

enum { WORK = 2000, MOST_CALLS = 60 };

/* Returns whether the run got as far as the first failing call. */
static bool survives(const Task *task, const Settings *settings, FaultKind kind, long first,
                     long last) {
    Error error;
    /* Check itself allocates, so nothing is asserted while the plan holds. */
    faults_plan(kind, first, last);
    Solver *solver = solver_start(task, settings, NULL, NULL, &error);
    if (solver != NULL) {
        solver_wait(solver, CLOCK_NEVER);
    }
    const bool has_struck = faults_have_struck(kind);
    faults_plan(kind, 0, 0);
    if (solver == NULL) {
        ck_assert(kind == FAULT_ALLOCATION && error.is_failure);
        return has_struck;
    }
    Answer answer = support_finish(solver, task);
    ck_assert_msg(answer.finished, "%s, failing from %ld", settings->strategy->name, first);
    ck_assert_msg(!answer.proven, "%s claims a proof", settings->strategy->name);
    game_free(&answer.game);
    return has_struck;
}

static void fail_each_call(FaultKind kind, uint32_t threads) {
    Field field;
    ck_assert(generate_field(&field, 12, 10, 4, 1));
    const Task task = support_task(&field, "contest");
    for (const Strategy *const *row = strategy_table; *row != NULL; row++) {
        Settings settings = support_settings_for(*row, WORK);
        settings.threads = threads;
        settings.memory = 16 << 20;
        long call = 1;
        while (call < MOST_CALLS && survives(&task, &settings, kind, call, call)) {
            survives(&task, &settings, kind, call++, LONG_MAX);
        }
        ck_assert_int_gt(call, 1);
    }
    field_free(&field);
}

START_TEST(a_failed_allocation_narrows_the_search) {
    fail_each_call(FAULT_ALLOCATION, 2);
}
END_TEST

START_TEST(a_failed_thread_narrows_the_search) {
    fail_each_call(FAULT_THREAD, 3);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("failures", a_failed_allocation_narrows_the_search,
                    a_failed_thread_narrows_the_search);
}
