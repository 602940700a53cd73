/* The kernel for low bands, in plain C. */
#define LANE_BITS 64
#include "search/anneal/band/search.inc.h"

BandSolve *const band_low_portable = search_solve;
