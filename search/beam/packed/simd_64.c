#include "search/beam/packed/kernel.h"

#if KERNEL_HAS_SIMD
#define LANE_BITS 64
#include "search/simd/vec_simd.h"

#include "search/beam/packed/wide.h"

const Kernel simd_64_kernel = WIDE_KERNEL;
#endif
