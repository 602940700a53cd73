/* A *crew* is the workers that play one game of the sweep together. Each searches a window of its
 * own, and holds the crew's lock for everything else. No worker leads: whoever comes does what the
 * game needs next, so any of them may leave for another strategy. */
#ifndef SAMEBOT_SEARCH_SWEEP_CREW_H
#define SAMEBOT_SEARCH_SWEEP_CREW_H

#include <pthread.h>

#include "search/worker.h"

typedef struct {
    _Alignas(64) pthread_mutex_t mutex;
    pthread_cond_t changed; /* a window has been played */
    uint32_t number;
    uint32_t size;   /* the workers that are expected */
    uint64_t budget; /* as last estimated */
    _Atomic int32_t vacancies;
    void *game; /* what they share; NULL until one of them has made it */
} Crew;

/* For worker_shared. Each is an array with a crew for each worker. */
extern const Shared sweeping_crews, starting_crews;

/* The worker_budget of the whole crew. It needs the lock. */
uint64_t crew_budget(Crew *crew, const Worker *worker);

/* The most workers that one game has room for. */
static inline uint32_t crew_room(const Task *task) {
    return task_is_short(task) ? 1 : 1 + task->field->columns / 20;
}

#endif
