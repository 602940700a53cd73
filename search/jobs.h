/* Hands out a strategy's numbered jobs to whichever workers ask, each job once. */
#ifndef SAMEBOT_SEARCH_JOBS_H
#define SAMEBOT_SEARCH_JOBS_H

#include <stdatomic.h>

#include "search/worker.h"

typedef struct {
    _Atomic uint32_t next;
    _Atomic uint64_t cost; /* for the strategy's own measure of a job; 0 at first */
} JobCounter;

/* For a Shared of the strategy's own. */
static inline void *jobs_make(Worker *worker) {
    return worker_alloc(worker, sizeof(JobCounter));
}

static inline uint32_t jobs_take(JobCounter *jobs) {
    return atomic_fetch_add(&jobs->next, 1);
}

#endif
