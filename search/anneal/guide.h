/* What steers the beam in a band: how the games on its two sides played it. */
#ifndef SAMEBOT_SEARCH_ANNEAL_GUIDE_H
#define SAMEBOT_SEARCH_ANNEAL_GUIDE_H

#include "base/rng.h"
#include "search/anneal/cut.h"

/* Follows cut_band, and sets all that the rank reads. The band has its values. */
void guide_band(const Cut *cut, const Parameters *parameters, Rng *rng, Band *band);

#endif
