#include "search/beam/packed/kernel.h"

#if KERNEL_HAS_SIMD
#define LANE_BITS 16
#include "search/simd/vec_simd.h"

#include "search/beam/network/compact.h"

Evaluate *const simd_compact_evaluate = compact_evaluate;
#endif
