/* How a chain keeps a move limit. A band's search does not count moves, so each move is given a
 * price instead. The price rises while the game is at its limit, and falls while it has moves to
 * spare. The moves thus go to the bands in which they gain most. With no limit, the price is 0. */
#ifndef SAMEBOT_SEARCH_ANNEAL_PRICE_H
#define SAMEBOT_SEARCH_ANNEAL_PRICE_H

#include "base/rng.h"
#include "search/anneal/scoring.h"

/* The price for the next band of a game that has so many moves. */
int32_t price_adjust(int32_t price, const Scoring *scoring, uint32_t moves, Rng *rng);

/* Whether a change keeps the limit, and gains enough to pay for the moves that it adds. */
bool price_allows(const Scoring *scoring, int32_t price, Totals before, Totals after, int32_t gain);

#endif
