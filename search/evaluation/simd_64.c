#include "kernels/kernel.h"

#if KERNEL_HAS_SIMD
#define LANE_BITS 64
#include "kernels/vec_simd.h"

#include "search/evaluation/wide.h"

Evaluate *const simd_64_evaluate = wide_evaluate;
#endif
