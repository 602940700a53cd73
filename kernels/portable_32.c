#define LANE_BITS 32
#include "kernels/vec_portable.h"

#include "kernels/wide.h"

const Kernel portable_32_kernel = WIDE_KERNEL;
