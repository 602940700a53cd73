/* One run of priority-expand: level by level, keeping the best positions by the score so far. */
#ifndef SAMEBOT_SEARCH_CLASSIC_LEVELS_H
#define SAMEBOT_SEARCH_CLASSIC_LEVELS_H

#include "search/classic/move_order.h"
#include "search/positions/codec.h"
#include "search/positions/queue.h"
#include "search/trail.h"

typedef struct {
    Worker *worker;
    MoveOrder *order;
    Codec codec;
    bool takes_all_moves; /* if false, it takes only each step's first choice */
    uint32_t width;
    Graph level, next_level; /* whose nodes' parents are places in `trail` */
    Queue weakest;           /* of the next level */
    TrailNode *trail;        /* of every node that was expanded */
    uint32_t trail_count;
    Vector child;             /* room for one position */
    uint32_t cursor;          /* the next node to expand */
    uint32_t choice, choices; /* the last node's next choice, and their number */
} Levels;

/* False when memory runs out. */
bool levels_open(Levels *levels, Worker *worker, bool takes_all_moves);

uint32_t levels_widest(const Levels *levels); /* the width that is likely to fit in memory */

bool levels_start(Levels *levels, uint32_t width); /* false when memory runs out */
bool levels_advance(Levels *levels);               /* by one position; false at the end */
void levels_offer_start(Levels *levels);           /* for a run that must be given up */

#endif
