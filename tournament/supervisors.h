/* Games under way, each in a supervisor process that runs the entrant and sends back its line.
 *
 * A process apart sees only its own entrant's orphans, CPU time and memory, and keeps the deadline
 * while the runner is stopped or waits for a disk. It watches a pipe from the runner, so it also
 * stops the entrant when the runner is killed outright. */
#ifndef SAMEBOT_TOURNAMENT_SUPERVISORS_H
#define SAMEBOT_TOURNAMENT_SUPERVISORS_H

#include <signal.h>
#include <sys/types.h>

#include "tournament/tournament.h"

enum { SUPERVISORS_MAX_JOBS = 512, SUPERVISORS_STOP_SIGNALS = 3 };

typedef struct {
    pid_t pid; /* 0 for a free slot */
    int pipe;
    Text line;
} Supervisor;

typedef struct {
    const Tournament *tournament;
    uint32_t jobs, cores; /* games at a time, and CPUs for each */
    uint32_t running;
    int lifeline[2];
    bool interrupted; /* SIGINT, SIGTERM or SIGHUP came, and every game is being dropped */
    Supervisor slots[SUPERVISORS_MAX_JOBS];
    sigset_t old_mask;
    struct sigaction old_actions[SUPERVISORS_STOP_SIGNALS];
} Supervisors;

/* Takes over those signals until supervisors_close, which stops whatever still runs. */
bool supervisors_open(Supervisors *pool, const Tournament *tournament, uint32_t jobs, Error *error);
void supervisors_close(Supervisors *pool);

bool supervisors_start(Supervisors *pool, Fixture fixture, Error *error); /* needs running < jobs */

/* Waits up to a second. If a game has ended, `line` becomes its line; otherwise it is emptied. */
bool supervisors_wait(Supervisors *pool, Text *line, Error *error);

#endif
