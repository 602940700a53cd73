/* How long a proof will take. */
#ifndef SAMEBOT_SEARCH_EXACT_ESTIMATE_H
#define SAMEBOT_SEARCH_EXACT_ESTIMATE_H

#include "game/game.h"

#define EXACT_HOPELESS (UINT64_C(1) << 60)

/* About how many positions a proof takes, up to EXACT_HOPELESS, from one look at each block. It is
 * the same on every machine. On random boards it is typically off by a factor of 5 either way. */
uint64_t exact_estimate(const Task *task);

#endif
