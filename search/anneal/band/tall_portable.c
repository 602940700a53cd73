/* The kernel for tall bands, on any CPU. */
#define LANE_BITS 64
#define BITS_ROWS 64
#include "search/anneal/band/search.inc.h"

BandSolve *const band_tall_portable = search_solve;
