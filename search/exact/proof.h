/* One worker's depth-first branch and bound over a whole task, which can pause after any position.
 * Several such searches help each other through what they share, but each is complete alone. */
#ifndef SAMEBOT_SEARCH_EXACT_PROOF_H
#define SAMEBOT_SEARCH_EXACT_PROOF_H

#include "search/positions/arrays.h"

typedef enum { PROOF_PAUSED, PROOF_COMPLETE, PROOF_FAILED } ProofStatus;

typedef struct Proof Proof;

/* The table and the stack draw on purses of their own. NULL when memory runs out. */
Proof *proof_open(Worker *worker, Purse table_purse, Purse stack_purse);
void proof_close(Proof *proof);

/* Searches until worker_spend says to stop. It fails if the stack outgrows its purse. */
ProofStatus proof_run(Proof *proof);

#endif
