#define LANE_BITS 64
#include "search/simd/vec_portable.h"

#include "search/beam/packed/wide.h"

const Kernel portable_64_kernel = WIDE_KERNEL;
