/* Games under way, each in a supervisor process that runs the entrant on its share of the CPUs and
 * sends back its line. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_RUN_SUPERVISORS_H
#define SAMEBOT_COMMANDS_TOURNAMENT_RUN_SUPERVISORS_H

#include "base/supervisor.h"
#include "commands/tournament/tournament.h"

typedef struct {
    const Tournament *tournament;
    uint32_t cores; /* CPUs for each game */
    SupervisorPool games;
} Supervisors;

/* Takes over the signals that ask for a stop until supervisors_close, which stops every game. */
bool supervisors_open(Supervisors *pool, const Tournament *tournament, uint32_t jobs, Error *error);
void supervisors_close(Supervisors *pool);

bool supervisors_start(Supervisors *pool, Fixture fixture, Error *error); /* needs a free slot */

/* Waits up to a second. If a game has ended, `line` becomes its line; otherwise it is emptied. */
bool supervisors_wait(Supervisors *pool, Text *line, Error *error);

#endif
