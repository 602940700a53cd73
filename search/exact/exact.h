/* What a portfolio needs to know of `exact`. */
#ifndef SAMEBOT_SEARCH_EXACT_EXACT_H
#define SAMEBOT_SEARCH_EXACT_EXACT_H

#include "search/strategy.h"

#define EXACT_HOPELESS (UINT64_C(1) << 60)

/* About how many positions a proof takes, up to EXACT_HOPELESS, from one look at each block. It is
 * the same on every machine. On random boards it is typically off by a factor of 5 either way. */
uint64_t exact_estimate(const Task *task);

#endif
