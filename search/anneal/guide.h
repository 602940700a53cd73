/* What steers the beam in a band: how the game that is being improved played it. */
#ifndef SAMEBOT_SEARCH_ANNEAL_GUIDE_H
#define SAMEBOT_SEARCH_ANNEAL_GUIDE_H

#include "base/rng.h"
#include "search/anneal/survey.h"

typedef struct {
    const Parameters *parameters;
    Rng *rng;
    Gathered gathered;
    /* The incumbent's line; in a crossover, a half line for each side. */
    const BandLine *lines;
    uint32_t line_count;
    BandShaping shaping;
} Guide;

/* Follows cut_band, and sets all that the rank reads. */
void guide_band(const Guide *guide, Band *band);

/* What a line of a guided band pays under that shaping, before any refund. */
int32_t guide_shaping_cost(const Band *band, const BandLine *line, BandShaping shaping);

#endif
