#include "kernels/kernel.h"

#if KERNEL_HAS_SIMD
#define LANE_BITS 16
#include "kernels/vec_simd.h"

#include "search/evaluation/wide.h"

Evaluate *const simd_16_evaluate = wide_evaluate;
#endif
