/* A worker's good games, best first. Each is a line of descent: an improvement replaces the game
 * that it was found from, so the pool does not fill up with relatives. */
#ifndef SAMEBOT_SEARCH_BEAM_POOL_H
#define SAMEBOT_SEARCH_BEAM_POOL_H

#include "search/worker.h"

enum { POOL_MOST_GAMES = 64, POOL_NO_PARENT = POOL_MOST_GAMES };

typedef struct {
    Move *moves;
    Outcome outcome;
    uint32_t evaluator; /* which of the beam's evaluators found it */
} PoolGame;

typedef struct {
    PoolGame games[POOL_MOST_GAMES];
    PoolGame draft; /* where the next game is written */
    uint32_t count, capacity;
    Objective objective;
} Pool;

bool pool_open(Pool *pool, Worker *worker, Objective objective); /* false if memory is short */

/* Takes in the draft if it is no worse than games[parent] or, with no parent, than the last. */
void pool_admit(Pool *pool, uint32_t parent);

#endif
