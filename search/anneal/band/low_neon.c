/* The kernel for low bands on 64-bit ARM. */
#include "search/simd/cpu.h"

#if KERNEL_HAS_NEON
#define LANE_BITS 64
#include "search/simd/vec_neon.h"

#include "search/anneal/band/low.h"

#include "search/anneal/band/falls.h"

#include "search/anneal/band/search.h"

BandSolve *const band_low_neon = search_solve;
#endif
