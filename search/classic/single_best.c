/* Follows one step's first choice to the end; each step is a job for one worker. */
#include "search/classic/judge.h"
#include "search/strategy.h"
#include "search/ticket.h"

typedef struct {
    Judge judge;
    Tickets *tickets;
    uint32_t first_step, steps;
    bool is_playing;
} SingleBest;

static const Shared single_best_tickets = {tickets_make, tickets_destroy};

static void *single_best_open(Worker *worker, uint32_t argument) {
    Tickets *tickets = worker_shared(worker, &single_best_tickets);
    const uint32_t steps = argument == 0 ? STEP_COUNT : 1;
    if (tickets == NULL || tickets->next >= steps) {
        return NULL;
    }
    SingleBest *search = worker_alloc(worker, sizeof *search);
    if (search == NULL || !judge_open(&search->judge, worker)) {
        worker_release(worker, search);
        return NULL;
    }
    search->tickets = tickets;
    search->first_step = argument == 0 ? 0 : argument - 1;
    search->steps = steps;
    search->is_playing = false;
    return search;
}

static bool single_best_round(Worker *worker, void *state) {
    SingleBest *search = state;
    do {
        if (!search->is_playing) {
            const uint32_t job = tickets_take(search->tickets);
            if (job >= search->steps) {
                return false;
            }
            desk_reset(&search->judge.desk);
            judge_by(&search->judge, step_table[search->first_step + job].cost);
        }
        search->is_playing = judge_follow(&search->judge);
    } while (worker_spend(worker, 1));
    desk_offer_if_stopping(&search->judge.desk);
    return true;
}

static void single_best_close(Worker *worker, void *state) {
    judge_close(&((SingleBest *)state)->judge);
    worker_release(worker, state);
}

const Strategy single_best_strategy = {
    .name = "single-best",
    .summary = "follow a step's first choice to the end, once for each step",
    .argument_kind = ARGUMENT_STEP,
    .open = single_best_open,
    .round = single_best_round,
    .close = single_best_close,
};
