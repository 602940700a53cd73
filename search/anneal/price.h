/* How a chain keeps a move limit. A band's search does not count moves, so each move is given a
 * price instead. The price rises while the game is at its limit, and falls while it has moves to
 * spare. The moves thus go to the bands in which they gain most. With no limit, the price is 0. */
#ifndef SAMEBOT_SEARCH_ANNEAL_PRICE_H
#define SAMEBOT_SEARCH_ANNEAL_PRICE_H

#include "search/anneal/script.h"
#include "search/worker.h"

/* Moves the price of a chain with this game one step, and returns the price for its next band. */
int32_t price_adjust(int32_t *price, const Script *script, Worker *worker);

/* Whether a change keeps the limit, and gains enough to pay for the moves that it adds. */
bool price_allows(const Scoring *scoring, int32_t price, Totals before, Totals after, int32_t gain);

#endif
