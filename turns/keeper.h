/* Starts and frees solvers on a thread of its own. Either can take longer than a whole turn, so
 * the thread that answers does neither. */
#ifndef SAMEBOT_TURNS_KEEPER_H
#define SAMEBOT_TURNS_KEEPER_H

#include "search/solver.h"

typedef struct Keeper Keeper;

/* For tasks on fields with this frame. NULL if memory or the thread cannot be had. */
Keeper *keeper_open(uint32_t width, uint32_t height);

/* Has solver_start called, and waits for it until the settings' deadline. NULL if it failed, or if
 * it or the freeing of the last solver is still going on by then. */
Solver *keeper_borrow(Keeper *keeper, const Task *task, const Settings *settings,
                      const Game *resume);

/* Follows every keeper_borrow, whatever that gave. Returns at once. */
void keeper_return(Keeper *keeper);

void keeper_close(Keeper *keeper); /* waits for the last solver; safe on NULL */

#endif
