/* Brute force on the plain field, to check the searches against. */
#ifndef SAMEBOT_TESTS_SUPPORT_ORACLE_H
#define SAMEBOT_TESTS_SUPPORT_ORACLE_H

#include "tests/support_search.h"

/* Of all finished games that the goal admits. */
typedef struct {
    uint64_t games;
    Outcome best;
    Outcome shortest; /* the best of those with the fewest moves */
} Oracle;

Oracle oracle_solve(const Task *task);

/* A small board with a move, and rules and a goal for it; the seeds run through every kind. Some
 * boards are blown up past the tiny kernel. The caller frees `field`. */
Task oracle_task(Field *field, uint64_t seed);

/* Fails the test unless the answer is proven and as good as the oracle's best. Frees its game. */
void oracle_assert_optimal(const Task *task, const Oracle *oracle, Answer answer);

#endif
