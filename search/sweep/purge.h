/* A *purge* removes groups from the top down, without search. No pair is left above a removal, so
 * it breaks none. It also shifts the lone blocks above it past new neighbors, and most of them pair
 * up in turn. */
#ifndef SAMEBOT_SEARCH_SWEEP_PURGE_H
#define SAMEBOT_SEARCH_SWEEP_PURGE_H

#include "search/sweep/play.h"

enum { SWEEP_MAX_SAVED = 3 };

/* Which groups a purge removes. */
typedef struct {
    uint8_t saved[SWEEP_MAX_SAVED]; /* none of these colors; 0 where there are fewer */
    uint32_t least, most;           /* only these sizes; 0 for no bound */
    uint32_t floor;                 /* only with a block in this row or above */
} SweepFilter;

typedef struct {
    SweepFilter filter;
    uint32_t rows;  /* the rows still to visit on this way down */
    bool unsettled; /* a group may have been left behind, so it must go down again */
    uint32_t queued;
    uint16_t queue[FIELD_MAX_SIDE]; /* columns that have shifted since they were last scanned */
    bool in_queue[FIELD_MAX_SIDE];
} SweepPurge;

void sweep_purge_start(SweepPurge *purge, SweepFilter filter);

/* True once no such group or no move is left; false if the round ended first. */
bool sweep_purge_run(SweepPurge *purge, SweepPlay *play);

#endif
