/* Every strategy, with each of its allocations and threads failing in turn. */
#include <limits.h>
#include <sched.h>
#include <stdatomic.h>
#include <string.h>

#include "game/generate.h"
#include "library/samebot.h"
#include "tests/faults/faults.h"
#include "tests/support_oracle.h"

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

static atomic_bool second_worker_has_ended;
static long failing_call;

/* The second worker searches first, and one of its allocations fails. The first then takes up the
 * proof with the refutations that it has left behind. */
static void *open_in_turn(Worker *worker, uint32_t argument) {
    if (worker_index(worker) > 0) {
        faults_plan(FAULT_ALLOCATION, failing_call, failing_call);
    }
    while (worker_index(worker) == 0 && !second_worker_has_ended) {
        sched_yield();
    }
    void *proof = worker_open(worker, &exact_strategy, argument);
    while (proof != NULL && worker_round(worker, &exact_strategy, proof, UINT64_MAX)) {
    }
    faults_plan(FAULT_ALLOCATION, 0, 0);
    second_worker_has_ended = true;
    return NULL;
}

START_TEST(a_failed_allocation_never_leads_to_a_false_proof) {
    const Strategy in_turn = {"in-turn", .open = open_in_turn};
    uint32_t proofs = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        Field field;
        const Task task = oracle_task(&field, seed);
        const Oracle oracle = oracle_solve(&task);
        Settings settings = support_settings_for(&in_turn, 0);
        settings.threads = 2;
        for (failing_call = 1; failing_call <= 12; failing_call++) {
            Error error;
            second_worker_has_ended = false;
            /* Check itself allocates, so nothing is asserted before the search has ended. */
            Solver *solver = solver_start(&task, &settings, NULL, NULL, &error);
            const bool has_ended = solver != NULL && solver_wait(solver, CLOCK_NEVER);
            faults_plan(FAULT_ALLOCATION, 0, 0);
            ck_assert(has_ended);
            Answer answer = support_finish(solver, &task);
            if (answer.proven) {
                oracle_assert_optimal(&task, &oracle, answer);
                proofs++;
            } else {
                game_free(&answer.game);
            }
        }
        field_free(&field);
    }
    ck_assert_uint_gt(proofs, 40);
}
END_TEST

/* Calls all that allocates, on a board for which the transfer does too. */
static samebot_status use_library(samebot *bot) {
    static const char text[] = "A B A B\nB A C A\nA C B B\n";
    const samebot_group *groups = NULL;
    size_t count = 0;
    samebot_status status = samebot_set(bot, "rules", "former");
    status = status != SAMEBOT_OK ? status : samebot_set(bot, "strategy", "transfer");
    status = status != SAMEBOT_OK ? status : samebot_set(bot, "threads", "1");
    status = status != SAMEBOT_OK ? status : samebot_load_cells(bot, 1, 1, (const uint8_t[]){1});
    status = status != SAMEBOT_OK ? status : samebot_load_text(bot, text, strlen(text));
    status = status != SAMEBOT_OK ? status : samebot_groups(bot, &groups, &count);
    status = status != SAMEBOT_OK ? status : samebot_solve(bot, &groups->move, 1);
    const samebot_move *moves = samebot_moves(bot, &count);
    return status != SAMEBOT_OK ? status : samebot_verify(bot, moves, count, NULL, NULL);
}

/* The address sanitizer finds any leak. */
START_TEST(the_library_reports_a_failed_allocation_and_goes_on) {
    bool has_struck = true;
    for (long call = 1; has_struck; call++) {
        faults_plan(FAULT_ALLOCATION, call, call % 2 != 0 ? call : LONG_MAX);
        samebot *bot = samebot_new();
        const samebot_status status = bot != NULL ? use_library(bot) : SAMEBOT_NO_MEMORY;
        has_struck = faults_have_struck(FAULT_ALLOCATION);
        faults_plan(FAULT_ALLOCATION, 0, 0);
        ck_assert_msg(status == SAMEBOT_OK || (has_struck && status == SAMEBOT_NO_MEMORY),
                      "call %ld: %s", call, samebot_message(bot));
        ck_assert(bot == NULL || (use_library(bot) == SAMEBOT_OK && samebot_is_proven(bot)));
        samebot_free(bot);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("failures", the_library_reports_a_failed_allocation_and_goes_on,
                    a_failed_allocation_narrows_the_search, a_failed_thread_narrows_the_search,
                    a_failed_allocation_never_leads_to_a_false_proof);
}
