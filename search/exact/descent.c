#include "search/exact/descent.h"

Descent *descent_open(Worker *worker, const Strategy *strategy, uint32_t limit) {
    Descent *descent = worker_index(worker) == 0 ? worker_alloc(worker, sizeof *descent) : NULL;
    if (descent == NULL) {
        return NULL;
    }
    *descent = (Descent){.limit = limit};
    if (!desk_open(&descent->desk, worker) ||
        !memo_open(&descent->memo, worker, space_words(worker_task(worker)->field, true))) {
        descent_close(worker, descent);
        return NULL;
    }
    descent->memo_purse = purse_open(worker, strategy);
    descent->memo_purse.left /= 2;
    trail_open(&descent->trail, &descent->desk, descent->memo_purse, true);
    return descent;
}

void descent_close(Worker *worker, void *state) {
    Descent *descent = state;
    trail_close(&descent->trail);
    memo_close(&descent->memo, worker);
    desk_close(&descent->desk);
    worker_release(worker, descent);
}

void descent_restart(Descent *descent, uint32_t limit) {
    desk_reset(&descent->desk);
    descent->limit = limit;
    descent->has_met_limit = false;
}

static bool descent_is_hopeless(const Desk *desk) {
    const uint32_t *counts = desk->field.counts;
    for (uint32_t color = 1; desk->task->goal.clearing_only && color <= desk->field.colors;
         color++) {
        if (counts[color] > 0 && counts[color] < desk->task->rules.min_group) {
            return true;
        }
    }
    return false;
}

/* False when memory runs out. With no limit the search is for any game, whatever its score. */
static bool descent_fork(Descent *descent, uint32_t count) {
    const Desk *desk = &descent->desk;
    const bool has_limit = descent->limit != DESCENT_NO_LIMIT;
    const uint32_t depth = has_limit || space_needs_depth(desk->task) ? desk->count : 0;
    const uint64_t *position = trail_mark(&descent->trail, (uint64_t)descent->limit << 32 | depth);
    if (position == NULL) {
        return false;
    }
    const uint64_t hash = space_hash(position, descent->memo.words);
    const int64_t score = has_limit ? desk->score : 0;
    if (memo_covers(&descent->memo, hash, position, score)) {
        return true;
    }
    const bool is_added = memo_store(&descent->memo, hash, position, score, MEMO_CHEAP);
    memo_grow(&descent->memo, &descent->memo_purse, is_added);
    Move *moves = trail_fork(&descent->trail, count);
    for (uint32_t i = 0; moves != NULL && i < count; i++) {
        moves[i] = desk->groups[i].move;
    }
    return moves != NULL;
}

DescentStatus descent_advance(Descent *descent) {
    Desk *desk = &descent->desk;
    if (!descent_is_hopeless(desk)) {
        const uint32_t count = desk_list(desk);
        if (count == 0) {
            desk_finish(desk);
            descent->has_finished = true;
            descent->has_cleared |= desk->field.blocks == 0;
        } else if (desk->count == descent->limit) {
            descent->has_met_limit = true;
        } else if (!descent_fork(descent, count)) {
            desk_offer(desk);
            return DESCENT_NO_MEMORY;
        }
    }
    return trail_next(&descent->trail) ? DESCENT_GOES_ON : DESCENT_EXHAUSTED;
}
