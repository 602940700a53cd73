/* Carries a window across the board in slabs, from the top down or from the floor up. */
#ifndef SAMEBOT_SEARCH_SWEEP_SLAB_H
#define SAMEBOT_SEARCH_SWEEP_SLAB_H

#include "search/sweep/purge.h"
#include "search/sweep/window.h"

/* How a pass lays its windows and judges them. */
typedef struct SweepStyle {
    SweepWeights high, low; /* far above the floor, and on it */
    int32_t half_way;       /* the row at which the weights are their mean */
    int32_t columns, overlap;
    int32_t slab;  /* rows by which the floor moves */
    int32_t reach; /* rows above the slab in which moves are made too; when descending, only those
                      of the second color are held to this */
    int32_t sight; /* rows above those that are judged */
} SweepStyle;

typedef struct {
    const SweepStyle *style;
    bool ascends;
    uint8_t first, second;
    int32_t price; /* of the second color's blocks, in sixteenths of the style's */
} SlabOrder;

typedef struct {
    SlabOrder order;
    SubboardJob job;
    uint32_t end; /* of the last window, counted from the right, since columns may close */
} Slab;

/* Begins the slab that follows row `edge`, which is the tallest column's height for a first slab
 * down and 0 for a first slab up. Returns the edge for the next slab. */
uint32_t slab_start(Slab *slab, const SweepPlay *play, SlabOrder order, uint32_t edge);

/* Starts the slab's next window. That was the last if `end` is then 0. */
void slab_next_window(Slab *slab, SweepWindow *window, SweepPlay *play, uint32_t width);

/* What is to be purged after a slab down, whose moves have made pairs above the windows too. */
SweepFilter slab_harvest(const Slab *slab);

#endif
