/* The bound of bound.h lets each color go in one group. But the strips at the two ends of a
 * position cannot be played without leaving strays. The *strip loss* is the least that those cost,
 * and can be subtracted from the bound. */
#ifndef SAMEBOT_SEARCH_EXACT_STRIP_LOSS_H
#define SAMEBOT_SEARCH_EXACT_STRIP_LOSS_H

#include "search/exact/bound.h"
#include "search/exact/strips.h"

enum { STRIP_LOSS_MOST_BLOCKS = 128, STRIP_LOSS_MOST_STRAYS = STRIP_ENDS * STRIPS_MOST_STRAYS };

/* losses[n][s] is what n blocks of a color lose if s of them are strays. It never exceeds the true
 * loss, and is concave in s. */
typedef struct {
    int64_t losses[STRIP_LOSS_MOST_BLOCKS + 1][STRIP_LOSS_MOST_STRAYS + 1];
} StripLoss;

void strip_loss_init(StripLoss *strip_loss, const Bound *bound); /* the board must be tiny */

/* `counts` is by color, with at least STRIPS_COLORS of them. */
int64_t strip_loss_of(const StripLoss *strip_loss, Strips *strips, const uint64_t *position,
                      const uint32_t *counts);

#endif
