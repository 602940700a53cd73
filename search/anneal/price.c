#include "search/anneal/price.h"

#include "base/numbers.h"

enum {
    PRICE_MOST = BAND_MAX_GAIN / BAND_LAYERS,
    PRICE_STEPS = 40, /* a step changes the price by one part in so many */
    /* The price settles where about one move is spare, and one more for each so many. */
    PRICE_MOVES_A_SPARE = 64,
};

int32_t price_adjust(int32_t price, const Scoring *scoring, uint32_t moves, Rng *rng) {
    const uint32_t limit = scoring->task->goal.max_moves;
    if (!scoring->has_move_limit) {
        return 0;
    }
    const int32_t step = price / PRICE_STEPS + BAND_POINT;
    const bool is_tight = (uint64_t)(limit - moves) * PRICE_MOVES_A_SPARE <=
                          rng_below(rng, 2 * (PRICE_MOVES_A_SPARE + limit));
    return CLAMP(price + (is_tight ? step : -step), 0, PRICE_MOST);
}

bool price_allows(const Scoring *scoring, int32_t price, Totals before, Totals after,
                  int32_t gain) {
    return after.moves <= scoring->task->goal.max_moves &&
           gain >= price * ((int64_t)after.moves - before.moves);
}
