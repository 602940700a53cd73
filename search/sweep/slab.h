/* A *slab* is a few rows across the whole board. A descent takes slabs from the top down and an
 * ascent from the floor up, and each carries a window along the slab from left to right. */
#ifndef SAMEBOT_SEARCH_SWEEP_SLAB_H
#define SAMEBOT_SEARCH_SWEEP_SLAB_H

#include "search/sweep/purge.h"
#include "search/sweep/window.h"

/* How a descent or an ascent lays its windows and judges them. */
typedef struct SweepStyle {
    SweepWeights high, low; /* for slabs far above the board's floor, and on it */
    int32_t half_way;       /* the row at which the weights are their mean */
    int32_t columns, overlap;
    int32_t slab;  /* its height in rows */
    int32_t reach; /* rows above the slab in which moves are made too; a descent holds only the
                      second color to this */
    int32_t sight; /* rows above those that are judged as well */
} SweepStyle;

typedef struct {
    const SweepStyle *style;
    bool ascends;
    uint8_t first, second;
    int32_t price; /* scales the style's TERM_SECOND_GONE, in sixteenths */
} SlabOrder;

typedef struct {
    SlabOrder order;
    SubboardJob job;
    uint32_t end; /* the columns to the right of the last window; none of them can have closed */
} Slab;

/* Begins the slab that follows row `edge`, and returns the edge for the next. A descent's first
 * edge is the tallest column's height, and an ascent's is 0. */
uint32_t slab_start(Slab *slab, const SweepPlay *play, SlabOrder order, uint32_t edge);

/* Starts the slab's next window. It is the last one if `end` is then 0. */
void slab_next_window(Slab *slab, SweepWindow *window, SweepPlay *play, uint32_t width);

/* What to purge after a slab of a descent, whose moves have made pairs above the windows too. */
SweepFilter slab_harvest(const Slab *slab);

#endif
