#define LANE_BITS 16
#include "search/simd/vec_portable.h"

#include "search/beam/packed/wide.h"

const Kernel portable_16_kernel = WIDE_KERNEL;
