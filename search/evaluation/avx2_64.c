#include "kernels/kernel.h"

#if KERNEL_HAS_AVX2
#define LANE_BITS 64
#include "kernels/vec_avx2.h"

#include "search/evaluation/wide.h"

Evaluate *const avx2_64_evaluate = wide_evaluate;
#endif
