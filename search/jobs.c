#include "search/jobs.h"

void *jobs_make(Worker *worker) {
    JobCounter *jobs = worker_alloc(worker, sizeof *jobs);
    if (jobs != NULL) {
        atomic_init(&jobs->next, 0);
        atomic_init(&jobs->cost, 0);
    }
    return jobs;
}

void jobs_destroy(Worker *worker, void *jobs) {
    worker_release(worker, jobs);
}
