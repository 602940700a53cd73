/* Starts and frees solvers on a thread of its own. Either can take longer than a whole turn, so
 * the thread that answers does neither. It also hands each solver's chains to the next. */
#ifndef SAMEBOT_COMMANDS_TURNS_KEEPER_H
#define SAMEBOT_COMMANDS_TURNS_KEEPER_H

#include "search/solver.h"

typedef struct Keeper Keeper;

/* For tasks on fields with this frame. NULL if memory or the thread cannot be had. */
Keeper *keeper_open(uint32_t width, uint32_t height);

/* Has the last solver freed and solver_start called, and returns at once. `played` is the move that
 * leads from the last order's field to this one, or NULL if none does. */
void keeper_order(Keeper *keeper, const Task *task, const Settings *settings, const Game *resume,
                  const Move *played);

/* The last order's solver, which is the caller's to use until the next order. NULL if it failed to
 * start, or has not started by `until`. */
Solver *keeper_await(Keeper *keeper, const Clock *clock, int64_t until);

void keeper_close(Keeper *keeper); /* waits for the last solver; safe on NULL */

#endif
