/* The kernel for tall bands in plain C. */
#define LANE_BITS 64
#include "kernels/vec_portable.h"

#include "kernels/band/tall.h"

#include "kernels/band/falls.h"

#include "kernels/band/search.h"

BandSolve *const band_tall_portable = search_solve;
