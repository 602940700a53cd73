/* Each turn takes the move with the highest sum of its own score and those of the groups left. */
#include "search/classic/judge.h"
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
    Judge *judge = worker_index(worker) == 0 ? worker_alloc(worker, sizeof *judge) : NULL;
    if (judge == NULL || !judge_open(judge, worker)) {
        worker_release(worker, judge);
        return NULL;
    }
    judge_by(judge, maxmin_cost);
    return judge;
}

static bool maxmin_round(Worker *worker, void *state) {
    Judge *judge = state;
    while (judge_follow(judge)) {
        if (!worker_spend(worker, 1)) {
            desk_offer_if_stopping(&judge->desk);
            return true;
        }
    }
    return false;
}

static void maxmin_close(Worker *worker, void *state) {
    judge_close(state);
    worker_release(worker, state);
}

const Strategy maxmin_strategy = {
    .name = "maxmin",
    .summary = "take the move whose score plus those of the groups it leaves is highest",
    .open = maxmin_open,
    .round = maxmin_round,
    .close = maxmin_close,
};
