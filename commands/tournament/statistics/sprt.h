/* A sequential test of whether the mean gain is at most `low` or at least `high`. Each of the two
 * wrong verdicts comes at most once in 20, for independent gains from -1 to 1 of any distribution,
 * however long the test runs. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_STATISTICS_SPRT_H
#define SAMEBOT_COMMANDS_TOURNAMENT_STATISTICS_SPRT_H

#include "base/text.h"
#include "commands/tournament/statistics/statistics.h"

typedef enum { SPRT_UNDECIDED, SPRT_LOW, SPRT_HIGH } SprtVerdict;

enum { SPRT_STAKES = 40 };

/* Bets against one of the bounds: see sprt.c. */
typedef struct {
    double log_wealth;
    Sample returns;
    double risks[SPRT_STAKES]; /* by stake s, the sum of s r^2 / (1 + s r) over the returns r */
} Bettor;

/* Set `low` and `high`, as statistics_gain counts, and leave the rest zero. */
typedef struct {
    double low, high;
    Sample gains;
    Bettor against_low, against_high;
    SprtVerdict verdict;
} Sprt;

void sprt_add(Sprt *sprt, double gain); /* while it is undecided */

void sprt_add_state(const Sprt *sprt, Text *text); /* "LLR +1.20 of +3.00" */

/* Its verdict, or how far it is from one, in whole lines. */
void sprt_describe(const Sprt *sprt, const char *ours, const char *theirs, Text *text);

#endif
