/* The kernel for low bands, on any CPU. */
#define LANE_BITS 64
#define BITS_ROWS 16
#include "search/anneal/band/search.inc.h"

BandSolve *const band_low_portable = search_solve;
