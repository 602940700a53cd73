#include "kernels/kernel.h"

#if KERNEL_HAS_AVX2
#define LANE_BITS 16
#include "kernels/vec_avx2.h"

#include "kernels/wide.h"

const Kernel avx2_16_kernel = WIDE_KERNEL;
#endif
