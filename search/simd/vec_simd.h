/* The vectors of this kind of CPU, where it has any. Define LANE_BITS first. */
#include "search/simd/cpu.h"

#if KERNEL_HAS_AVX2
#include "search/simd/vec_avx2.h"
#else
#include "search/simd/vec_neon.h"
#endif

#define VEC_IS_SIMD 1
