#include "kernels/kernel.h"

#if KERNEL_HAS_SIMD
#define LANE_BITS 16
#include "kernels/vec_simd.h"

#include "search/evaluation/compact.h"

Evaluate *const simd_compact_evaluate = compact_evaluate;
#endif
