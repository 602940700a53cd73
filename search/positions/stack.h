/* The stack of a depth-first search on a playout: the positions and their untried moves. */
#ifndef SAMEBOT_SEARCH_POSITIONS_STACK_H
#define SAMEBOT_SEARCH_POSITIONS_STACK_H

#include "search/positions/arrays.h"
#include "search/positions/codec.h"

typedef struct {
    Codec codec;
    Worker *worker;
    Vector forks, moves;
    ChunkedArray positions;
    uint32_t depth; /* forks on the stack */
} DfsStack;

/* With `has_stamp`, positions have a last word that is the caller's to set. */
void stack_open(DfsStack *stack, Worker *worker, Playout *playout, bool has_stamp);

/* Packs the playout's position. It must come before stack_fork. NULL when memory runs out. */
const uint64_t *stack_mark(DfsStack *stack, uint64_t stamp);

/* Pushes the marked position, and returns room for the moves to try from it, in order. NULL when
 * memory runs out. */
Move *stack_fork(DfsStack *stack, uint32_t moves);

/* Backs up to the last fork with an untried move, and plays it. False if none has one. */
bool stack_next(DfsStack *stack);

#endif
