/* The shortest game, by depth-first searches to ever greater depths. The last is searched in full,
 * so the answer is the best game of its length. */
#include "search/exact/descent.h"

static void *iddfs_open(Worker *worker, uint32_t argument) {
    (void)argument;
    return descent_open(worker, &iddfs_strategy, 1);
}

/* False if there is no need to go deeper. */
static bool iddfs_deepen(Descent *descent) {
    const Goal *goal = &descent->playout.task->goal;
    const bool counts_moves = goal->objective == OBJECTIVE_MOVES;
    if (!descent->has_met_limit || (counts_moves && descent->has_cleared)) {
        playout_prove(&descent->playout);
        return false;
    }
    if (counts_moves || goal->clearing_only ? descent->has_cleared : descent->has_finished) {
        return false;
    }
    descent_restart(descent, descent->limit + 1);
    return true;
}

static bool iddfs_round(Worker *worker, void *state) {
    Descent *descent = state;
    do {
        const DescentStatus status = descent_advance(descent);
        if (status == DESCENT_NO_MEMORY ||
            (status == DESCENT_EXHAUSTED && !iddfs_deepen(descent))) {
            return false;
        }
    } while (worker_spend(worker, 1));
    playout_offer_if_stopping(&descent->playout);
    return true;
}

const Strategy iddfs_strategy = {
    .name = "iddfs",
    .summary = "iterative deepening: the shortest game",
    .open = iddfs_open,
    .round = iddfs_round,
    .close = descent_close,
};
