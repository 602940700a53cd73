/* Branch and bound on every worker. The first to come back to the start has the proof. */
#include "search/exact.h"

#include "base/numbers.h"
#include "kernels/tiny.h"
#include "search/proof.h"

static void *exact_open(Worker *worker, uint32_t argument) {
    (void)argument;
    Purse table = purse_open(worker, &exact_strategy);
    Purse stack = table;
    Tiny tiny;
    const size_t share = MIN(table.left, worker_memory_left(worker));
    stack.left = share / (tiny_init(&tiny, worker_task(worker)->field) ? 16 : 2);
    table.left = share - stack.left;
    return proof_open(worker, table, stack);
}

static bool exact_round(Worker *worker, void *state) {
    const ProofStatus status = proof_run(state);
    if (status == PROOF_COMPLETE) {
        worker_prove(worker);
    }
    return status == PROOF_PAUSED;
}

static void exact_close(Worker *worker, void *state) {
    (void)worker;
    proof_close(state);
}

const Strategy exact_strategy = {
    .name = "exact",
    .summary = "branch and bound on all threads; proves its answer optimal",
    .open = exact_open,
    .round = exact_round,
    .close = exact_close,
};
