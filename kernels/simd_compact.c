#include "kernels/kernel.h"

#if KERNEL_HAS_SIMD
#define LANE_BITS 16
#include "kernels/vec_simd.h"

#include "kernels/compact.h"

const Kernel simd_compact_kernel = COMPACT_KERNEL;
#endif
