#define LANE_BITS 64
#include "kernels/vec_portable.h"

#include "kernels/wide.h"

const Kernel portable_64_kernel = WIDE_KERNEL;
