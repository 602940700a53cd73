#include "kernels/kernel.h"

#if KERNEL_HAS_SIMD
#define LANE_BITS 64
#include "kernels/vec_simd.h"

#include "kernels/wide.h"

const Kernel simd_64_kernel = WIDE_KERNEL;
#endif
