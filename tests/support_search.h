/* Running a search from a test. */
#ifndef SAMEBOT_TESTS_SUPPORT_SEARCH_H
#define SAMEBOT_TESTS_SUPPORT_SEARCH_H

#include "search/solver.h"
#include "search/worker.h"
#include "tests/support.h"

/* The score objective with no move limit, under a preset's rules. */
Task support_task(const Field *field, const char *preset);

/* One thread, 64M, no deadline. `strategy` is NAME or NAME:ARGUMENT; 0 work is no limit. */
Settings support_settings(const char *strategy, uint64_t work);

/* The same for a strategy that is not in the table. */
Settings support_settings_for(const Strategy *strategy, uint64_t work);

/* Runs a search to its end. Fails the test unless every offer was sound and the answer replays
 * to its outcome. The caller frees answer.game. */
Answer support_solve(const Task *task, const char *strategy, uint64_t work);
Answer support_solve_with(const Task *task, const Settings *settings);

/* The second half of those: waits for a solver, checks its answer and frees it. */
Answer support_finish(Solver *solver, const Task *task);

/* Frees the answer's game. */
Outcome support_outcome(Answer answer);

/* Fails the test unless the two have the same moves, and frees both games. */
void support_assert_same_game(Answer first, Answer second);

/* Fails it unless the portable kernels finish the game that these settings do. */
void support_assert_kernels_agree(const Task *task, Settings settings);

#endif
