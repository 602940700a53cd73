#define LANE_BITS 16
#include "kernels/vec_portable.h"

#include "kernels/compact.h"

const Kernel portable_compact_kernel = COMPACT_KERNEL;
