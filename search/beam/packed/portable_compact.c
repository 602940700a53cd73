#define LANE_BITS 16
#include "search/simd/vec_portable.h"

#include "search/beam/packed/compact.h"

const Kernel portable_compact_kernel = COMPACT_KERNEL;
