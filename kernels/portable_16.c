#define LANE_BITS 16
#include "kernels/vec_portable.h"

#include "kernels/wide.h"

const Kernel portable_16_kernel = WIDE_KERNEL;
