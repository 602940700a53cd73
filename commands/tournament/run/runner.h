/* Plays the games that a journal still lacks. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_RUN_RUNNER_H
#define SAMEBOT_COMMANDS_TOURNAMENT_RUN_RUNNER_H

#include "commands/tournament/run/progress.h"
#include "commands/tournament/statistics/sprt.h"
#include "commands/tournament/store/journal.h"

/* Rounds are dealt out in turn, so that the games that are compared run on one machine. */
typedef struct {
    uint32_t index, count; /* from 0; a whole tournament is 0 of 1 */
} Shard;

typedef struct {
    Shard shard;
    uint32_t jobs;
    ProgressMeter progress; /* the caller sets its style */
    Sprt *sprt; /* NULL, or a test of the first entrant that ends the run once it decides */
    const double *table; /* by board, its other side; NULL if that is the second entrant */
    bool has_played[TOURNAMENT_MAX_ENTRANTS];
    bool interrupted;
} Runner;

void runner_count(Runner *runner, const Tournament *tournament,
                  const Journal *journal); /* the progress so far */
bool runner_play(Runner *runner, Tournament *tournament, Journal *journal, Error *error);

#endif
