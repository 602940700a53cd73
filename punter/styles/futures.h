/* Which futures to bid, and what they add to a punter's stakes. */
#ifndef SAMEBOT_PUNTER_STYLES_FUTURES_H
#define SAMEBOT_PUNTER_STYLES_FUTURES_H

#include "punter/styles/network.h"
#include "punter/styles/style.h"

void futures_bid(const Turn *turn, uint32_t *futures);

/* Adds to the worth of each future's site the gap between winning and losing it. */
void futures_add_stakes(const Turn *turn, Network *network);

#endif
