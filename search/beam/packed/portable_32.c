#define LANE_BITS 32
#include "search/simd/vec_portable.h"

#include "search/beam/packed/wide.h"

const Kernel portable_32_kernel = WIDE_KERNEL;
