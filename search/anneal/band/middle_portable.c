/* The kernel for middle bands, on any CPU. */
#define LANE_BITS 64
#define BITS_ROWS 32
#include "search/anneal/band/search.inc.h"

BandSolve *const band_middle_portable = search_solve;
