#include "search/simd/cpu.h"

#if KERNEL_HAS_SIMD
#define LANE_BITS 32
#define VEC_SIMD
#include "search/beam/network/wide.inc.h"
#include "search/beam/packed/wide.inc.h"

const Kernel simd_32_kernel = {wide_list, wide_make, wide_play, wide_evaluate};
#endif
