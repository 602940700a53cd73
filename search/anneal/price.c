#include "search/anneal/price.h"

#include "base/numbers.h"
#include "game/playout.h"

enum { PRICE_MOST = BAND_MAX_GAIN / BAND_LAYERS };

int32_t price_adjust(int32_t *price, const Script *script, Worker *worker) {
    const Task *task = worker_task(worker);
    const Parameters *p = worker_parameters(worker);
    const uint32_t limit = task->goal.max_moves;
    if (limit >= task_longest_game(task)) {
        return 0;
    }
    Rng *rng = worker_rng(worker);
    const uint32_t spare = limit - script->totals.moves;
    const int32_t step = *price / p->x1 + BAND_POINT;
    const bool is_short =
        spare * 16 <= rng_below(rng, (uint32_t)p->x2 + limit * (uint32_t)p->x3 / 64);
    *price = CLAMP(*price + (is_short ? step : -step), 0, PRICE_MOST);
    return *price * (spare == 0 ? p->x4 : 100) / 100;
}

bool price_allows(const Scoring *scoring, int32_t price, Totals before, Totals after,
                  int32_t gain) {
    return after.moves <= scoring->task->goal.max_moves &&
           gain >= price * ((int64_t)after.moves - before.moves);
}
