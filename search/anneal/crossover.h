/* Where two games are best joined, judged without a search by where each makes its points. */
#ifndef SAMEBOT_SEARCH_ANNEAL_CROSSOVER_H
#define SAMEBOT_SEARCH_ANNEAL_CROSSOVER_H

#include "search/anneal/script.h"

/* What a game does left of a seam, the line between two original columns. */
typedef struct {
    uint16_t gathered[BAND_GATHERED]; /* blocks of the largest groups */
    int32_t rest;                     /* the value of all else */
} Seam;

typedef struct {
    Script *script;
    Seam *seams; /* from the board's left edge to its right edge */
} ScoredGame;

void crossover_score(const ScoredGame *game, const BandValues *values, uint32_t columns);

/* The value of `left` up to the seam and `right` from there on, if they join at no cost. Both
 * gather the same first color. */
int32_t crossover_estimate(const ScoredGame *left, const ScoredGame *right, uint32_t seam,
                           const BandValues *values, uint32_t columns);

#endif
