#include "search/beam/packed/kernel.h"

#if KERNEL_HAS_SIMD
#define LANE_BITS 32
#include "search/simd/vec_simd.h"

#include "search/beam/packed/wide.h"

const Kernel simd_32_kernel = WIDE_KERNEL;
#endif
