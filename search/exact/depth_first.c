/* Depth first over every move, leftmost first, passing over positions that have been searched.
 * `dfs` stops at the first game. `iddfs` finds the shortest by searches to ever greater depths; the
 * last is searched in full, so the answer is the best game of its length. */
#include "search/exact/transposition.h"
#include "search/positions/stack.h"

#define DESCENT_NO_LIMIT UINT32_MAX

typedef struct {
    TranspositionTable table;
    size_t reserve; /* of memory, for the stack */
    Worker *worker;
    Playout playout;
    DfsStack stack;
    uint32_t limit;
    bool has_goal;      /* some game has finished, and cleared the board if that is sought */
    bool has_met_limit; /* in a game that could go on */
} Descent;

static Descent *descent_open(Worker *worker, uint32_t limit) {
    Descent *descent = worker_alloc(worker, sizeof *descent);
    if (descent == NULL || !worker_alloc_playout(worker, &descent->playout, true) ||
        !tt_open(&descent->table, worker, codec_words(worker_task(worker), true))) {
        return NULL;
    }
    descent->reserve = worker_memory_left(worker) / 2;
    descent->worker = worker;
    descent->limit = limit;
    stack_open(&descent->stack, worker, &descent->playout, true);
    return descent;
}

static bool descent_is_hopeless(const Playout *playout) {
    const uint32_t *counts = playout->field.counts;
    for (uint32_t color = 1; playout->task->goal.clearing_only && color <= playout->field.colors;
         color++) {
        if (counts[color] > 0 && counts[color] < playout->task->rules.min_group) {
            return true;
        }
    }
    return false;
}

/* False when memory runs out. With no limit the search is for any game, whatever its score. */
static bool descent_fork(Descent *descent, uint32_t count) {
    const Playout *playout = &descent->playout;
    const bool has_limit = descent->limit != DESCENT_NO_LIMIT;
    const uint32_t depth = has_limit || codec_needs_depth(playout->task) ? playout->count : 0;
    const uint64_t *position = stack_mark(&descent->stack, (uint64_t)descent->limit << 32 | depth);
    if (position == NULL) {
        return false;
    }
    const uint64_t hash = codec_hash(position, descent->table.words);
    const int64_t score = has_limit ? playout->score : 0;
    if (tt_covers(&descent->table, hash, position, score)) {
        return true;
    }
    const bool is_added = tt_store(&descent->table, hash, position, score, TT_CHEAP);
    tt_grow(&descent->table, descent->worker, is_added, descent->reserve);
    Move *moves = stack_fork(&descent->stack, count);
    for (uint32_t i = 0; moves != NULL && i < count; i++) {
        moves[i] = playout->groups[i].move;
    }
    return moves != NULL;
}

/* False when memory runs out. */
static bool descent_visit(Descent *descent) {
    Playout *playout = &descent->playout;
    const Goal *goal = &playout->task->goal;
    if (descent_is_hopeless(playout)) {
        return true;
    }
    const uint32_t count = playout_list(playout);
    if (count == 0) {
        const bool counts_moves =
            goal->objective == OBJECTIVE_MOVES && descent->limit != DESCENT_NO_LIMIT;
        worker_offer_playout(descent->worker, playout);
        descent->has_goal |= playout->field.blocks == 0 || !(counts_moves || goal->clearing_only);
    } else if (playout->count == descent->limit) {
        descent->has_met_limit = true;
    } else if (!descent_fork(descent, count)) {
        worker_offer_playout(descent->worker, playout);
        return false;
    }
    return true;
}

/* Once every move has been tried. False if there is no need to go deeper. */
static bool descent_deepen(Descent *descent) {
    const bool counts_moves = descent->playout.task->goal.objective == OBJECTIVE_MOVES;
    if (!descent->has_met_limit || (counts_moves && descent->has_goal)) {
        worker_prove(descent->worker);
        return false;
    }
    playout_reset(&descent->playout);
    descent->limit++;
    descent->has_met_limit = false;
    return !descent->has_goal;
}

static bool descent_round(Worker *worker, void *state) {
    Descent *descent = state;
    do {
        if (!descent_visit(descent) || (descent->limit == DESCENT_NO_LIMIT && descent->has_goal) ||
            (!stack_next(&descent->stack) && !descent_deepen(descent))) {
            return false;
        }
    } while (worker_spend(worker, 1));
    if (worker_stopping(worker)) {
        worker_offer_playout(worker, &descent->playout);
    }
    return true;
}

static void *dfs_open(Worker *worker, uint32_t argument) {
    (void)argument;
    return descent_open(worker, DESCENT_NO_LIMIT);
}

static void *iddfs_open(Worker *worker, uint32_t argument) {
    (void)argument;
    return descent_open(worker, 1);
}

const Strategy dfs_strategy = {
    .name = "dfs",
    .summary = "depth first: the first game found",
    .most_threads = 1,
    .open = dfs_open,
    .round = descent_round,
};

const Strategy iddfs_strategy = {
    .name = "iddfs",
    .summary = "iterative deepening: the shortest game",
    .most_threads = 1,
    .open = iddfs_open,
    .round = descent_round,
};
