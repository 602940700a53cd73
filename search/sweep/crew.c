#include "search/sweep/crew.h"

#include "base/numbers.h"

/* The crew after the last has the size 0. */
static void *crews_make(Worker *worker) {
    const uint32_t count = worker_settings(worker)->threads;
    Crew *crews = worker_alloc(worker, (count + 1) * sizeof *crews);
    for (uint32_t i = 0; crews != NULL && i < count; i++) {
        crews[i] = (Crew){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, i, .size = 1};
    }
    return crews;
}

static void crews_finish(void *shared) {
    for (Crew *crew = shared; crew->size > 0; crew++) {
        pthread_cond_destroy(&crew->changed);
        pthread_mutex_destroy(&crew->mutex);
    }
}

const Shared sweeping_crews = {crews_make, crews_finish};
const Shared starting_crews = {crews_make, crews_finish};

/* A worker that has had to wait takes itself for slow, so the estimate is a running sum over those
 * who ask. */
uint64_t crew_budget(Crew *crew, const Worker *worker) {
    const uint64_t own = MIN(worker_budget(worker), UINT64_C(1) << 48);
    crew->budget += own - crew->budget / crew->size;
    return crew->budget;
}
