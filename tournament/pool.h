/* Games under way, each in a keeper process that runs the entrant and sends back its line.
 *
 * A process apart sees only its own entrant's orphans, CPU time and memory, and keeps the deadline
 * while the runner is stopped or waits for a disk. It watches a pipe from the runner, so it also
 * stops the entrant when the runner is killed outright. */
#ifndef SAMEBOT_TOURNAMENT_POOL_H
#define SAMEBOT_TOURNAMENT_POOL_H

#include <signal.h>
#include <sys/types.h>

#include "tournament/lineup.h"

enum { POOL_MAX_JOBS = 512, POOL_STOP_SIGNALS = 3 };

typedef struct {
    pid_t pid; /* 0 for a free slot */
    int pipe;
    Text line;
} Keeper;

typedef struct {
    const Lineup *lineup;
    uint32_t jobs, cores; /* games at a time, and CPUs for each */
    uint32_t running;
    int lifeline[2];
    bool interrupted; /* SIGINT, SIGTERM or SIGHUP came, and every game is being dropped */
    Keeper keepers[POOL_MAX_JOBS];
    sigset_t old_mask;
    struct sigaction old_actions[POOL_STOP_SIGNALS];
} Pool;

/* Takes over those signals until pool_close, which stops whatever still runs. */
bool pool_open(Pool *pool, const Lineup *lineup, uint32_t jobs, Error *error);
void pool_close(Pool *pool);

bool pool_start(Pool *pool, uint32_t game, Error *error); /* needs running < jobs */

/* Waits up to a second. If a game has ended, `line` becomes its line; otherwise it is emptied. */
bool pool_wait(Pool *pool, Text *line, Error *error);

#endif
