/* A game under way: who holds which river, and what that scores. */
#ifndef SAMEBOT_PUNTER_POSITION_H
#define SAMEBOT_PUNTER_POSITION_H

#include "punter/map.h"

enum { POSITION_MAX_PUNTERS = 250, POSITION_NOBODY = 255 };

typedef struct {
    bool futures, splurges, options;
} Extensions;

typedef struct {
    uint8_t owner, sharer; /* who claimed a river, and who has the option on it */
} Holders;

/* All zero is none. */
typedef struct {
    Map map;
    uint32_t punters;
    Extensions extensions;
    Holders *holders; /* by river */
    uint32_t options_used[POSITION_MAX_PUNTERS];
} Position;

/* Starts a game on the position's map. Call position_free whether or not this succeeds. */
bool position_start(Position *position, uint64_t punters, Extensions extensions, Error *error);
void position_free(Position *position);

static inline bool position_is_free(const Position *position, uint32_t river) {
    return position->holders[river].owner == POSITION_NOBODY;
}

static inline bool position_holds(const Position *position, uint32_t punter, uint32_t river) {
    return position->holders[river].owner == punter || position->holders[river].sharer == punter;
}

/* Another's, and open to an option. */
static inline bool position_can_share(const Position *position, uint32_t punter, uint32_t river) {
    const Holders holders = position->holders[river];
    return holders.owner != POSITION_NOBODY && holders.owner != punter &&
           holders.sharer == POSITION_NOBODY;
}

uint32_t position_options_left(const Position *position, uint32_t punter);

/* Claims the river if it is free, or else shares it if that can be. */
void position_take(Position *position, uint32_t punter, uint32_t river);

/* Without futures. `sets` has room for each site, and is left as the sets that the punter's rivers
 * join. */
int64_t position_score(const Position *position, uint32_t punter, uint32_t *sets);

#endif
