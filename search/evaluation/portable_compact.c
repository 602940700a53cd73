#define LANE_BITS 16
#include "kernels/vec_portable.h"

#include "search/evaluation/compact.h"

Evaluate *const portable_compact_evaluate = compact_evaluate;
