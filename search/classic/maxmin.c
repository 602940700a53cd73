/* Each turn takes the move with the highest sum of its own score and those of the groups left. */
#include "search/classic/move_order.h"
#include "search/strategy.h"

static int64_t maxmin_cost(Prospect *prospect) {
    const uint32_t count = prospect_groups(prospect);
    int64_t sum = rules_group(prospect->rules, prospect->group.size);
    for (uint32_t i = 0; i < count; i++) {
        sum += rules_group(prospect->rules, prospect->groups[i].size);
    }
    return -sum;
}

static void *maxmin_open(Worker *worker, uint32_t argument) {
    (void)argument;
    MoveOrder *order = worker_index(worker) == 0 ? worker_alloc(worker, sizeof *order) : NULL;
    if (order == NULL || !order_open(order, worker)) {
        worker_release(worker, order);
        return NULL;
    }
    order_by(order, maxmin_cost);
    return order;
}

static bool maxmin_round(Worker *worker, void *state) {
    MoveOrder *order = state;
    while (order_follow(order)) {
        if (!worker_spend(worker, 1)) {
            playout_offer_if_stopping(&order->playout);
            return true;
        }
    }
    return false;
}

static void maxmin_close(Worker *worker, void *state) {
    order_close(state);
    worker_release(worker, state);
}

const Strategy maxmin_strategy = {
    .name = "maxmin",
    .summary = "take the move whose score plus those of the groups it leaves is highest",
    .open = maxmin_open,
    .round = maxmin_round,
    .close = maxmin_close,
};
