/* The kernel for low bands in plain C. */
#define LANE_BITS 64
#include "kernels/vec_portable.h"

#include "kernels/band/low.h"

#include "kernels/band/falls.h"

#include "kernels/band/search.h"

BandSolve *const band_low_portable = search_solve;
