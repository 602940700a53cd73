#define LANE_BITS 16
#include "kernels/vec_portable.h"

#include "search/evaluation/wide.h"

Evaluate *const portable_16_evaluate = wide_evaluate;
