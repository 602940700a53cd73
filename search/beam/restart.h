/* The position part of the way through a game, from which a pass searches again. */
#ifndef SAMEBOT_SEARCH_BEAM_RESTART_H
#define SAMEBOT_SEARCH_BEAM_RESTART_H

#include "search/plan.h"
#include "search/worker.h"

typedef struct {
    Playout playout; /* its field has its colors renumbered, so as to need the fewest planes */
    Plan plan;       /* the colors of the two largest groups in the rest of the game */
    Field rest;
} Restart;

bool restart_open(Restart *restart, Worker *worker); /* false if memory is short */

/* Follows the moves until the position has at most `blocks` and fits a kernel. False if the game
 * or the round ends first. With no moves, it is the task's own position or nothing. */
bool restart_find(Restart *restart, Worker *worker, const Move *moves, uint32_t count,
                  uint32_t blocks);

#endif
