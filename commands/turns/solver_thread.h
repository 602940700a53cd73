/* Starts and frees solvers on a thread of its own. Either can take longer than a whole turn, so
 * the thread that answers does neither. */
#ifndef SAMEBOT_COMMANDS_TURNS_SOLVER_THREAD_H
#define SAMEBOT_COMMANDS_TURNS_SOLVER_THREAD_H

#include "search/solver.h"

typedef struct SolverThread SolverThread;

/* For tasks on fields with this frame. NULL if memory or the thread cannot be had. */
SolverThread *solver_thread_open(uint32_t width, uint32_t height);

/* Has the last solver freed and solver_start called, and returns at once. */
void solver_thread_order(SolverThread *solver_thread, const Task *task, const Settings *settings,
                         const Game *resume);

/* The last order's solver, which is the caller's to use until the next order. NULL if it failed to
 * start, or has not started by `until`. */
Solver *solver_thread_await(SolverThread *solver_thread, const Clock *clock, int64_t until);

void solver_thread_close(SolverThread *solver_thread); /* waits for the last solver; safe on NULL */

#endif
