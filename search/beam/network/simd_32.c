#include "search/beam/packed/kernel.h"

#if KERNEL_HAS_SIMD
#define LANE_BITS 32
#include "search/simd/vec_simd.h"

#include "search/beam/network/wide.h"

Evaluate *const simd_32_evaluate = wide_evaluate;
#endif
