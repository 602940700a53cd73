#include "search/exact/descent.h"

Descent *descent_open(Worker *worker, const Strategy *strategy, uint32_t limit) {
    Descent *descent = worker_index(worker) == 0 ? worker_alloc(worker, sizeof *descent) : NULL;
    if (descent == NULL) {
        return NULL;
    }
    *descent = (Descent){.limit = limit};
    if (!playout_open(&descent->playout, worker) ||
        !tt_open(&descent->table, worker, codec_words(worker_task(worker)->field, true))) {
        descent_close(worker, descent);
        return NULL;
    }
    descent->tt_purse = purse_open(worker, strategy);
    descent->tt_purse.left /= 2;
    stack_open(&descent->stack, &descent->playout, descent->tt_purse, true);
    return descent;
}

void descent_close(Worker *worker, void *state) {
    Descent *descent = state;
    stack_close(&descent->stack);
    tt_close(&descent->table, worker);
    playout_close(&descent->playout);
    worker_release(worker, descent);
}

void descent_restart(Descent *descent, uint32_t limit) {
    playout_reset(&descent->playout);
    descent->limit = limit;
    descent->has_met_limit = false;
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
    tt_grow(&descent->table, &descent->tt_purse, is_added);
    Move *moves = stack_fork(&descent->stack, count);
    for (uint32_t i = 0; moves != NULL && i < count; i++) {
        moves[i] = playout->groups[i].move;
    }
    return moves != NULL;
}

DescentStatus descent_advance(Descent *descent) {
    Playout *playout = &descent->playout;
    if (!descent_is_hopeless(playout)) {
        const uint32_t count = playout_list(playout);
        if (count == 0) {
            playout_finish(playout);
            descent->has_finished = true;
            descent->has_cleared |= playout->field.blocks == 0;
        } else if (playout->count == descent->limit) {
            descent->has_met_limit = true;
        } else if (!descent_fork(descent, count)) {
            playout_offer(playout);
            return DESCENT_NO_MEMORY;
        }
    }
    return stack_next(&descent->stack) ? DESCENT_GOES_ON : DESCENT_EXHAUSTED;
}
