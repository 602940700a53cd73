#define LANE_BITS 64
#include "kernels/vec_portable.h"

#include "search/evaluation/wide.h"

Evaluate *const portable_64_evaluate = wide_evaluate;
