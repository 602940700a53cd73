/* A sequential probability ratio test of whether the mean gain is at most `low` or at least `high`.
 * Each of the two wrong verdicts comes at most about once in 20. */
#ifndef SAMEBOT_TOURNAMENT_SPRT_H
#define SAMEBOT_TOURNAMENT_SPRT_H

#include "base/text.h"
#include "tournament/statistics.h"

typedef enum { SPRT_UNDECIDED, SPRT_LOW, SPRT_HIGH } SprtVerdict;

/* Set `low` and `high`, as statistics_gain counts, and leave the rest zero. */
typedef struct {
    double low, high;
    Sample gains;
    uint32_t untied;
    double farthest;                /* of the gains, from the middle of the bounds */
    double won_on_low, won_on_high; /* logarithms: see sprt_add */
    double ratio;                   /* the logarithm of how much likelier they are under `high` */
    SprtVerdict verdict;
} Sprt;

void sprt_add(Sprt *sprt, double gain); /* while it is undecided */

void sprt_add_state(const Sprt *sprt, Text *text); /* "LLR +1.20 of 2.94" */

/* Its verdict, or how far it is from one, in whole lines. */
void sprt_describe(const Sprt *sprt, const char *ours, const char *theirs, Text *text);

#endif
