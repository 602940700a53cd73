/* The first entrant against the second, or against a table of scores, board by board. */
#ifndef SAMEBOT_TOURNAMENT_REPORT_PAIRED_H
#define SAMEBOT_TOURNAMENT_REPORT_PAIRED_H

#include "tournament/report/scores.h"
#include "tournament/results.h"
#include "tournament/statistics.h"

typedef struct {
    const char *ours, *theirs;
    const double *table;         /* their score by board, or NULL if they are an entrant */
    uint32_t wins, ties, losses; /* in rounds */
    Sample our_scores, their_scores;
    /* One for each board: its seeds are averaged first, since they are not independent. */
    Sample differences;
    bool has_interval;
    Interval interval;
} Paired;

/* False where there is no such pair. `scores` may be no table. */
bool paired_compute(Paired *paired, const Results *results, const Scores *scores);

/* Both sides' mean scores on a board; false if it has no whole round. */
bool paired_board(const Paired *paired, const Results *results, uint32_t board, long double *ours,
                  long double *theirs);

/* Significantly worse, or beaten in every round, however few they are. */
bool paired_is_worse(const Paired *paired);

void paired_describe(const Paired *paired, Text *text); /* a few lines */

#endif
