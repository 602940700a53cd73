/* The kernel for tall bands, in plain C. */
#define LANE_BITS 64
#define BAND_TALL
#include "search/anneal/band/search.inc.h"

BandSolve *const band_tall_portable = search_solve;
