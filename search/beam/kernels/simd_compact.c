#include "search/simd/cpu.h"

#if KERNEL_HAS_SIMD
#define LANE_BITS 16
#define VEC_SIMD
#include "search/beam/network/compact.inc.h"
#include "search/beam/packed/compact.inc.h"

const Kernel simd_compact_kernel = {compact_list, compact_make, compact_play, compact_evaluate};
#endif
