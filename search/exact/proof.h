/* One worker's depth-first branch and bound over a whole task, which can pause after any position.
 * Several such searches help each other through what they share, but each is complete alone. */
#ifndef SAMEBOT_SEARCH_EXACT_PROOF_H
#define SAMEBOT_SEARCH_EXACT_PROOF_H

#include "search/worker.h"

typedef enum { PROOF_PAUSED, PROOF_COMPLETE, PROOF_FAILED } ProofStatus;

typedef struct Proof Proof;

/* The table grows as long as that leaves the worker `reserve` bytes. NULL when memory runs out. */
Proof *proof_open(Worker *worker, size_t reserve);

/* Searches until worker_spend says to stop. It fails if the stack outgrows the memory. */
ProofStatus proof_run(Proof *proof);

#endif
