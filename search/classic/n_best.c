/* Depth first over a step's best two moves. A job is a step and the choices of the first moves. */
#include "base/numbers.h"
#include "search/classic/judge.h"
#include "search/positions/trail.h"
#include "search/ticket.h"

enum { N_BEST_JOB_MOVES = 3 };

typedef struct {
    Judge judge;
    Trail trail;
    Tickets *tickets;
    uint32_t first_step, steps;
    uint32_t choices; /* bit i is set where move i is to be the second best */
    bool is_searching;
} NBest;

static const Shared n_best_tickets = {tickets_make, tickets_destroy};

static void *n_best_open(Worker *worker, uint32_t argument) {
    Tickets *tickets = worker_shared(worker, &n_best_tickets);
    NBest *search = tickets != NULL ? worker_alloc(worker, sizeof *search) : NULL;
    if (search == NULL || !judge_open(&search->judge, worker)) {
        worker_release(worker, search);
        return NULL;
    }
    trail_open(&search->trail, &search->judge.desk, purse_open(worker, &n_best_strategy), false);
    search->tickets = tickets;
    search->first_step = argument == 0 ? STEP_HIGHEST_SCORE : argument - 1;
    search->steps = argument == 0 ? STEP_LOWEST_SCORE - STEP_HIGHEST_SCORE + 1 : 1;
    search->is_searching = false;
    return search;
}

static bool n_best_take_job(NBest *search) {
    const uint32_t job = tickets_take(search->tickets);
    search->choices = job / search->steps;
    desk_reset(&search->judge.desk);
    judge_by(&search->judge, step_table[search->first_step + job % search->steps].cost);
    return search->choices < 1U << N_BEST_JOB_MOVES;
}

/* False when memory runs out. */
static bool n_best_fork(NBest *search) {
    const Desk *desk = &search->judge.desk;
    const bool is_fixed = desk->count < N_BEST_JOB_MOVES;
    const uint32_t first = is_fixed ? (search->choices >> desk->count) & 1 : 0;
    const uint32_t end = MIN(search->judge.moves, is_fixed ? first + 1 : 2);
    if (first == end) {
        return true;
    }
    Move *moves =
        trail_mark(&search->trail, 0) != NULL ? trail_fork(&search->trail, end - first) : NULL;
    for (uint32_t choice = first; moves != NULL && choice < end; choice++) {
        moves[choice - first] = desk->groups[search->judge.verdicts[0].moves[choice]].move;
    }
    return moves != NULL;
}

/* False when there is no more to do. */
static bool n_best_advance(NBest *search) {
    Judge *judge = &search->judge;
    if (!search->is_searching && !n_best_take_job(search)) {
        return false;
    }
    search->is_searching = true;
    if (!judge_is_busy(judge) && !judge_begin(judge)) {
        desk_offer(&judge->desk);
    } else if (!judge_advance(judge)) {
        return true;
    } else if (!n_best_fork(search)) {
        desk_offer(&judge->desk);
        return false;
    }
    search->is_searching = trail_next(&search->trail);
    return true;
}

static bool n_best_round(Worker *worker, void *state) {
    NBest *search = state;
    while (n_best_advance(search)) {
        if (!worker_spend(worker, 1)) {
            desk_offer_if_stopping(&search->judge.desk);
            return true;
        }
    }
    return false;
}

static void n_best_close(Worker *worker, void *state) {
    NBest *search = state;
    trail_close(&search->trail);
    judge_close(&search->judge);
    worker_release(worker, search);
}

const Strategy n_best_strategy = {
    .name = "n-best",
    .summary = "depth first over a step's best two moves, for small boards",
    .argument_kind = ARGUMENT_STEP,
    .open = n_best_open,
    .round = n_best_round,
    .close = n_best_close,
};
