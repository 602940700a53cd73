/* The vectors of this kind of CPU, where it has any. Define LANE_BITS first. */
#include "kernels/cpu.h"

#if KERNEL_HAS_AVX2
#include "kernels/vec_avx2.h"
#else
#include "kernels/vec_neon.h"
#endif

#define VEC_IS_SIMD 1
