/* Carries a window across the board in bands, from the top down or from the floor up. */
#ifndef SAMEBOT_SEARCH_SWEEP_PASS_H
#define SAMEBOT_SEARCH_SWEEP_PASS_H

#include "search/sweep/purge.h"
#include "search/sweep/window.h"

/* How a pass lays its windows and judges them. */
typedef struct {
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
    PaneJob job;
    uint32_t width;
    uint32_t end;   /* of the last window, counted from the right, since columns may close */
    bool searching; /* a window is under way */
    bool harvesting;
} SweepPass;

/* Begins the band that follows row `edge`, which is the tallest column's height for a first band
 * down and 0 for a first band up. Returns the edge for the next band. */
uint32_t pass_start_band(SweepPass *pass, SweepPlay *play, PassOrder order, uint32_t edge,
                         uint32_t width);

/* True once the band is done; false if the round ended first. */
bool pass_run_band(SweepPass *pass, SweepWindow *window, SweepPurge *purge, SweepPlay *play);

#endif
