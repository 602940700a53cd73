#define LANE_BITS 32
#include "search/simd/vec_portable.h"

#include "search/beam/network/wide.h"

Evaluate *const portable_32_evaluate = wide_evaluate;
