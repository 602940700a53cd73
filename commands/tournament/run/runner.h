/* Plays the games that a journal still lacks, each in a supervisor process of its own. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_RUN_RUNNER_H
#define SAMEBOT_COMMANDS_TOURNAMENT_RUN_RUNNER_H

#include "base/supervisor.h"
#include "commands/tournament/run/progress.h"
#include "commands/tournament/store/journal.h"

/* Rounds are dealt out in turn, so that the games that are compared run on one machine. */
typedef struct {
    uint32_t index, count; /* from 0; a whole tournament is 0 of 1 */
} Shard;

typedef struct {
    Tournament *tournament;
    Journal journal;
    Shard shard;
    uint32_t jobs;
    ProgressMeter progress; /* the caller sets its style */
    Sprt *sprt; /* NULL, or a test of the first entrant that ends the run once it decides */
    const double *table; /* the test's other side, by board; NULL for the second entrant */

    /* The caller leaves the rest zero. */
    SupervisorPool pool;
    uint32_t cores; /* CPUs for each game */
    bool has_played[TOURNAMENT_MAX_ENTRANTS];
    bool interrupted;
} Runner;

/* Counts the games to play and those in the journal, which must be open, into `progress`. */
void runner_count(Runner *runner);
bool runner_play(Runner *runner, Error *error);

#endif
