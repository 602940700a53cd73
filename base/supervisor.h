/* Tasks that run other programs, each in a supervisor process that sends back a text.
 *
 * A separate process sees only its own programs' orphans, CPU time and memory, and keeps their
 * deadlines while its parent is stopped or waits for a disk. It watches a pipe from the parent, the
 * lifeline, so it also stops the programs when the parent is killed outright. */
#ifndef SAMEBOT_BASE_SUPERVISOR_H
#define SAMEBOT_BASE_SUPERVISOR_H

#include <signal.h>
#include <sys/types.h>

#include "base/text.h"

enum { SUPERVISORS_MAX_JOBS = 512, SUPERVISORS_STOP_SIGNALS = 3 };

/* Runs in the supervisor, on its copy of the parent's memory. It gives `lifeline` to process_start,
 * and appends its result, or nothing if the lifeline closed first. No two tasks that run at once
 * have the same `slot`. */
typedef bool SupervisorTask(void *context, uint32_t slot, int lifeline, Text *result, Error *error);

typedef struct {
    pid_t pid; /* 0 for a free slot */
    int pipe;
    Text result;
} Supervisor;

typedef struct {
    uint32_t jobs; /* tasks at a time */
    uint32_t running;
    int lifeline[2];
    bool interrupted; /* SIGINT, SIGTERM or SIGHUP came, and every task is being dropped */
    Supervisor slots[SUPERVISORS_MAX_JOBS];
    sigset_t old_mask;
    struct sigaction old_actions[SUPERVISORS_STOP_SIGNALS];
} SupervisorPool;

/* Takes over SIGINT, SIGTERM and SIGHUP until the pool is closed. */
bool supervisor_pool_open(SupervisorPool *pool, uint32_t jobs, Error *error);

/* Stops whatever still runs. Returns the last of those signals that this process got, or 0. */
int supervisor_pool_close(SupervisorPool *pool);

/* Needs running < jobs. */
bool supervisor_pool_start(SupervisorPool *pool, SupervisorTask *task, void *context, Error *error);

/* Waits up to a second. If a task has ended, `result` becomes its result; otherwise it is emptied.
 * A task's error becomes this function's. */
bool supervisor_pool_wait(SupervisorPool *pool, Text *result, Error *error);

#endif
