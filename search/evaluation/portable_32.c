#define LANE_BITS 32
#include "kernels/vec_portable.h"

#include "search/evaluation/wide.h"

Evaluate *const portable_32_evaluate = wide_evaluate;
