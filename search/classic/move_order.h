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
    uint32_t ranked, moves; /* equal between positions */
} MoveOrder;

MoveOrder *order_open(Worker *worker); /* NULL when memory runs out */

/* Each also drops a position that was half ranked. */
void order_by(MoveOrder *order, StepCost *cost);
void order_by_every_step(MoveOrder *order);

static inline bool order_is_busy(const MoveOrder *order) {
    return order->ranked < order->moves;
}

/* Takes up the playout's position. False if the game is finished. */
bool order_begin(MoveOrder *order);

/* One position's worth of work. True once `bests` stand. */
bool order_advance(MoveOrder *order);

/* One position's worth of following the first step's first choice. At the end of the game it
 * offers that and returns false. */
bool order_follow(MoveOrder *order);

/* Counts a position. False once the round must end; if the run must, it offers the game as it is.
 */
bool order_spend(MoveOrder *order);

#endif
