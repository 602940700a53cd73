/* Carries a window across the board in bands, from the top down or from the floor up. */
#ifndef SAMEBOT_SEARCH_SWEEP_PASS_H
#define SAMEBOT_SEARCH_SWEEP_PASS_H

#include "search/sweep/purge.h"
#include "search/sweep/window.h"

/* How a pass lays its windows and judges them. */
typedef struct SweepStyle {
    SweepWeights high, low; /* far above the floor, and on it */
    int32_t half_way;       /* the row at which the weights are their mean */
    int32_t columns, overlap;
    int32_t band;  /* rows by which the floor moves */
    int32_t reach; /* rows above the band in which moves are made too; when descending, only those
                      of the second color are held to this */
    int32_t sight; /* rows above those that are judged */
} SweepStyle;

typedef struct {
    const SweepStyle *style;
    bool ascends;
    uint8_t first, second;
    int32_t price; /* of the second color's blocks, in sixteenths of the style's */
} PassOrder;

typedef struct {
    PassOrder order;
    SubboardJob job;
    uint32_t end; /* of the last window, counted from the right, since columns may close */
} SweepPass;

/* Begins the band that follows row `edge`, which is the tallest column's height for a first band
 * down and 0 for a first band up. Returns the edge for the next band. */
uint32_t pass_start_band(SweepPass *pass, const SweepPlay *play, PassOrder order, uint32_t edge);

/* Starts the band's next window. That was the last if `end` is then 0. */
void pass_next_window(SweepPass *pass, SweepWindow *window, SweepPlay *play, uint32_t width);

/* What is to be purged after a band down, whose moves have made pairs above the windows too. */
SweepFilter pass_harvest(const SweepPass *pass);

#endif
