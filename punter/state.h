/* All that a punter remembers. Offline it travels in the messages, as one string of numbers: that
 * is the least work for the server, whose time for it counts against us. */
#ifndef SAMEBOT_PUNTER_STATE_H
#define SAMEBOT_PUNTER_STATE_H

#include "punter/position.h"

/* The official server allows ten timeouts, and each leaves at most two answers unread. */
enum { STATE_MAX_PENDING = 32 };

typedef struct {
    uint32_t river; /* MAP_NONE for a pass */
    bool is_option;
} Choice;

/* All zero is none; position_free frees it. */
typedef struct {
    Position position; /* before our last move, which counts once the server has repeated it */
    uint32_t me;
    uint32_t futures[MAP_MAX_MINES];   /* ours, by mine: a site or MAP_NONE */
    uint32_t rounds;                   /* lists of moves that have come */
    uint32_t milliseconds;             /* that a move may take; timeouts lower it */
    Choice pending[STATE_MAX_PENDING]; /* answers whose outcome we have not heard, oldest first */
    uint32_t pending_count;
    bool is_asked; /* a move was asked for and has not timed out, so it is the first of those */
} State;

void state_write(const State *state, Text *text);
bool state_parse(State *state, Json string, Error *error);

#endif
