/* The stack of a depth-first search on a desk: each position on the way, and its untried moves. */
#ifndef SAMEBOT_SEARCH_POSITIONS_TRAIL_H
#define SAMEBOT_SEARCH_POSITIONS_TRAIL_H

#include "search/positions/pile.h"
#include "search/positions/space.h"

typedef struct {
    Space space;
    Purse purse;
    Pile forks, moves;
    Shelf positions;
    uint32_t depth; /* forks on the stack */
} Trail;

/* With `has_stamp`, positions have a last word that is the caller's to set. */
void trail_open(Trail *trail, Desk *desk, Purse purse, bool has_stamp);
void trail_close(Trail *trail);

/* Packs the desk's position, which trail_fork needs first. NULL when memory runs out. */
const uint64_t *trail_mark(Trail *trail, uint64_t stamp);

/* Makes a fork there, and returns room for the moves to try, in order. NULL as above. */
Move *trail_fork(Trail *trail, uint32_t moves);

/* Backs up to the last fork with an untried move, and plays it. False if none has one. */
bool trail_next(Trail *trail);

#endif
