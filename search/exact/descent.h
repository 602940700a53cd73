/* Depth first over every move, leftmost first, down to a limit: the walk of dfs and iddfs. It
 * offers each finished game that it meets, and passes over positions that it has searched. */
#ifndef SAMEBOT_SEARCH_EXACT_DESCENT_H
#define SAMEBOT_SEARCH_EXACT_DESCENT_H

#include "search/exact/transposition.h"
#include "search/positions/stack.h"

#define DESCENT_NO_LIMIT UINT32_MAX

typedef struct {
    TranspositionTable table;
    Purse tt_purse;
    Playout playout;
    DfsStack stack;
    uint32_t limit;
    bool has_finished, has_cleared; /* some game */
    bool has_met_limit;             /* in a game that could go on */
} Descent;

typedef enum { DESCENT_GOES_ON, DESCENT_EXHAUSTED, DESCENT_NO_MEMORY } DescentStatus;

/* NULL on all workers but the first, or when memory runs out. */
Descent *descent_open(Worker *worker, const Strategy *strategy, uint32_t limit);
void descent_close(Worker *worker, void *state);

void descent_restart(Descent *descent, uint32_t limit); /* once exhausted */
DescentStatus descent_advance(Descent *descent);        /* by one position */

#endif
