#include "search/simd/cpu.h"

#if KERNEL_HAS_SIMD
#define LANE_BITS 16
#define VEC_SIMD
#include "search/beam/network/wide.inc.h"
#include "search/beam/packed/wide.inc.h"

const Kernel simd_16_kernel = {wide_list, wide_make, wide_play, wide_evaluate};
#endif
