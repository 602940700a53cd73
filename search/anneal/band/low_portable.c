/* The kernel for low bands in plain C. */
#define LANE_BITS 64
#include "search/simd/vec_portable.h"

#include "search/anneal/band/low.h"

#include "search/anneal/band/falls.h"

#include "search/anneal/band/search.h"

BandSolve *const band_low_portable = search_solve;
