#include "search/beam/packed/kernel.h"

#if KERNEL_HAS_SIMD
#define LANE_BITS 16
#include "search/simd/vec_simd.h"

#include "search/beam/packed/compact.h"

const Kernel simd_compact_kernel = COMPACT_KERNEL;
#endif
