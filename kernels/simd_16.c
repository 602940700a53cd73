#include "kernels/kernel.h"

#if KERNEL_HAS_SIMD
#define LANE_BITS 16
#include "kernels/vec_simd.h"

#include "kernels/wide.h"

const Kernel simd_16_kernel = WIDE_KERNEL;
#endif
