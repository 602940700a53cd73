/* The first game found, leftmost move first. */
#include "search/exact/descent.h"

static void *dfs_open(Worker *worker, uint32_t argument) {
    (void)argument;
    return descent_open(worker, &dfs_strategy, DESCENT_NO_LIMIT);
}

static bool dfs_round(Worker *worker, void *state) {
    Descent *descent = state;
    const bool must_clear = worker_task(worker)->goal.clearing_only;
    do {
        const DescentStatus status = descent_advance(descent);
        if (status == DESCENT_NO_MEMORY ||
            (must_clear ? descent->has_cleared : descent->has_finished)) {
            return false;
        }
        if (status == DESCENT_EXHAUSTED) {
            playout_prove(&descent->playout); /* that no game clears the board */
            return false;
        }
    } while (worker_spend(worker, 1));
    playout_offer_if_stopping(&descent->playout);
    return true;
}

const Strategy dfs_strategy = {
    .name = "dfs",
    .summary = "depth first: the first game found",
    .open = dfs_open,
    .round = dfs_round,
    .close = descent_close,
};
