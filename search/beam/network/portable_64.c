#define LANE_BITS 64
#include "search/simd/vec_portable.h"

#include "search/beam/network/wide.h"

Evaluate *const portable_64_evaluate = wide_evaluate;
