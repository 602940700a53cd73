/* Ranks a playout's moves by one step or several, a child at a time so that a round can pause. */
#ifndef SAMEBOT_SEARCH_CLASSIC_MOVE_ORDER_H
#define SAMEBOT_SEARCH_CLASSIC_MOVE_ORDER_H

#include "search/worker.h"
#include "steps/step.h"

/* One step's two best moves so far, as indexes into the playout's groups. */
typedef struct {
    StepCost *cost;
    uint32_t moves[2];
    int64_t costs[2];
} BestTwo;

typedef struct {
    Worker *worker;
    Playout playout;
    Field child;
    Prospect prospect;
    BestTwo bests[STEP_COUNT];
    uint32_t steps;
    uint32_t ranked, moves; /* moves ranked so far, and all moves of the position */
} MoveOrder;

MoveOrder *order_open(Worker *worker); /* NULL when memory runs out */

/* These choose the steps to rank by. Each also drops a position that was half ranked. */
void order_by(MoveOrder *order, StepCost *cost);
void order_by_every_step(MoveOrder *order);

static inline bool order_is_busy(const MoveOrder *order) {
    return order->ranked < order->moves;
}

/* Takes up the playout's position. False if the game is finished. */
bool order_begin(MoveOrder *order);

/* Does the work of one position. True once all moves are ranked and `bests` is final. */
bool order_advance(MoveOrder *order);

/* Does the work of one position toward playing the first step's first choice. At the end of the
 * game it offers the game and returns false. */
bool order_follow(MoveOrder *order);

/* Counts a position, and returns false once the round must end. If the whole run is ending, it
 * offers the unfinished game. */
bool order_spend(MoveOrder *order);

#endif
