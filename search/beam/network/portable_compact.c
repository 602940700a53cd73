#define LANE_BITS 16
#include "search/simd/vec_portable.h"

#include "search/beam/network/compact.h"

Evaluate *const portable_compact_evaluate = compact_evaluate;
