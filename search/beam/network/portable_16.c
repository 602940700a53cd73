#define LANE_BITS 16
#include "search/simd/vec_portable.h"

#include "search/beam/network/wide.h"

Evaluate *const portable_16_evaluate = wide_evaluate;
