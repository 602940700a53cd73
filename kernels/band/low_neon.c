/* The kernel for low bands on 64-bit ARM. */
#include "kernels/cpu.h"

#if KERNEL_HAS_NEON
#define LANE_BITS 64
#include "kernels/vec_neon.h"

#include "kernels/band/low.h"

#include "kernels/band/falls.h"

#include "kernels/band/search.h"

BandSolve *const band_low_neon = search_solve;
#endif
