#include "search/beam/packed/kernel.h"

#if KERNEL_HAS_SIMD
#define LANE_BITS 64
#include "search/simd/vec_simd.h"

#include "search/beam/network/wide.h"

Evaluate *const simd_64_evaluate = wide_evaluate;
#endif
