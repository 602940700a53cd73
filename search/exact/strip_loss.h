/* The bound of bound.h lets each color go in one group. The *strip loss* is by how much it is too
 * high at least, since the strips at the two ends of a position cannot be played without strays. */
#ifndef SAMEBOT_SEARCH_EXACT_STRIP_LOSS_H
#define SAMEBOT_SEARCH_EXACT_STRIP_LOSS_H

#include "search/exact/bound.h"
#include "search/exact/strips.h"

enum { STRIP_LOSS_MOST_BLOCKS = 128, STRIP_LOSS_MOST_STRAYS = STRIP_ENDS * STRIPS_MOST_STRAYS };

/* What so many blocks of a color lose with so many strays: at most the truth, and concave. */
typedef struct {
    int64_t losses[STRIP_LOSS_MOST_BLOCKS + 1][STRIP_LOSS_MOST_STRAYS + 1];
} StripLoss;

void strip_loss_init(StripLoss *strip_loss, const Bound *bound); /* of a tiny board */

/* `counts` is by color, with at least STRIPS_COLORS of them. */
int64_t strip_loss_of(const StripLoss *strip_loss, Strips *strips, const uint64_t *position,
                      const uint32_t *counts);

#endif
