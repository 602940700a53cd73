/* The kernel for middle bands, in NEON or in AVX2 with BMI2. */
#include "search/simd/cpu.h"

#if KERNEL_HAS_SIMD
#define LANE_BITS 64
#define BITS_ROWS 32
#define VEC_SIMD
#define VEC_BMI2
#include "search/anneal/band/search.inc.h"

BandSolve *const band_middle_simd = search_solve;
#endif
