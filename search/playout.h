/* A game in progress on the plain field, with the buffers that playing it takes. */
#ifndef SAMEBOT_SEARCH_PLAYOUT_H
#define SAMEBOT_SEARCH_PLAYOUT_H

#include "search/worker.h"

typedef struct {
    Worker *worker;
    const Task *task;
    Field field;
    Flood flood;
    Group *groups; /* see playout_list */
    Move *moves;
    uint32_t count;
    int64_t score; /* of the groups alone */
    bool has_lost_game;
} Playout;

/* At the task's position. False when memory runs out; playout_close is safe on a zeroed playout. */
bool playout_open(Playout *playout, Worker *worker);
void playout_close(Playout *playout);

size_t playout_groups_bytes(const Task *task); /* room for any position's moves */

void playout_reset(Playout *playout);
void playout_play(Playout *playout, Move move); /* which must be legal */

/* Fills `groups` with the legal moves and counts them: 0 if the game is finished. */
uint32_t playout_list(Playout *playout);

Outcome playout_outcome(const Playout *playout);
void playout_offer(Playout *playout);             /* finished or not */
void playout_offer_if_stopping(Playout *playout); /* for the end of a round */

/* For a search that means to prove: offers a finished game and notes if it went astray. */
void playout_finish(Playout *playout);
void playout_prove(Playout *playout); /* worker_prove, unless a game went astray */

void playout_replay(Playout *playout, uint32_t count); /* from the start, through its own `moves` */

/* For a search that must give up: offers the first `count` of `moves`, which the solver completes
 * if no strategy has finished a game. The field need not be at that position. */
void playout_offer_start(Playout *playout, uint32_t count);

#endif
