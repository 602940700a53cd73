/* The bound of bound.h lets each color go in one group. The *toll* is by how much it is too high at
 * least, since the strips at the two ends of a position cannot be played without strays. */
#ifndef SAMEBOT_SEARCH_EXACT_TOLL_H
#define SAMEBOT_SEARCH_EXACT_TOLL_H

#include "search/exact/bound.h"
#include "search/exact/strips.h"

enum { TOLL_MOST_BLOCKS = 128, TOLL_MOST_STRAYS = STRIP_ENDS * STRIPS_MOST_STRAYS };

/* What so many blocks of a color lose with so many strays: at most the truth, and concave. */
typedef struct {
    int64_t losses[TOLL_MOST_BLOCKS + 1][TOLL_MOST_STRAYS + 1];
} Toll;

void toll_init(Toll *toll, const Bound *bound); /* of a tiny board */

/* `counts` is by color, with at least STRIPS_COLORS of them. */
int64_t toll_of(const Toll *toll, Strips *strips, const uint64_t *position, const uint32_t *counts);

#endif
