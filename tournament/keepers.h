/* Games under way, each in a keeper process that runs the entrant and sends back its line.
 *
 * A process apart sees only its own entrant's orphans, CPU time and memory, and keeps the deadline
 * while the runner is stopped or waits for a disk. It watches a pipe from the runner, so it also
 * stops the entrant when the runner is killed outright. */
#ifndef SAMEBOT_TOURNAMENT_KEEPERS_H
#define SAMEBOT_TOURNAMENT_KEEPERS_H

#include <signal.h>
#include <sys/types.h>

#include "tournament/lineup.h"

enum { KEEPERS_MAX_JOBS = 512, KEEPERS_STOP_SIGNALS = 3 };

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
    Keeper slots[KEEPERS_MAX_JOBS];
    sigset_t old_mask;
    struct sigaction old_actions[KEEPERS_STOP_SIGNALS];
} Keepers;

/* Takes over those signals until keepers_close, which stops whatever still runs. */
bool keepers_open(Keepers *pool, const Lineup *lineup, uint32_t jobs, Error *error);
void keepers_close(Keepers *pool);

bool keepers_start(Keepers *pool, uint32_t game, Error *error); /* needs running < jobs */

/* Waits up to a second. If a game has ended, `line` becomes its line; otherwise it is emptied. */
bool keepers_wait(Keepers *pool, Text *line, Error *error);

#endif
