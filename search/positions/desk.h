/* A game in progress on the plain field, with the buffers that playing it takes. */
#ifndef SAMEBOT_SEARCH_POSITIONS_DESK_H
#define SAMEBOT_SEARCH_POSITIONS_DESK_H

#include "search/worker.h"

typedef struct {
    Worker *worker;
    const Task *task;
    Field field;
    Flood flood;
    Group *groups; /* see desk_list */
    Move *moves;
    uint32_t count;
    int64_t score; /* of the groups alone */
    bool has_lost_game;
} Desk;

/* At the task's position. False when memory runs out; desk_close is safe on a zeroed desk. */
bool desk_open(Desk *desk, Worker *worker);
void desk_close(Desk *desk);

size_t desk_groups_bytes(const Task *task); /* room for any position's moves */

void desk_reset(Desk *desk);
void desk_play(Desk *desk, Move move); /* which must be legal */

/* Fills `groups` with the legal moves and counts them: 0 if the game is finished. */
uint32_t desk_list(Desk *desk);

Outcome desk_outcome(const Desk *desk);
void desk_offer(Desk *desk);             /* finished or not */
void desk_offer_if_stopping(Desk *desk); /* for the end of a round */

/* For a search that means to prove: offers a finished game and notes if it went astray. */
void desk_finish(Desk *desk);
void desk_prove(Desk *desk); /* worker_prove, unless a game went astray */

void desk_replay(Desk *desk, uint32_t count); /* from the start, through its own `moves` */

/* For a search that must give up: offers the first `count` of `moves`, which the solver completes
 * if no strategy has finished a game. The field need not be at that position. */
void desk_offer_start(Desk *desk, uint32_t count);

#endif
