/* The bundle's only band kernel, since its boards are low. It is the portable one, unless
 * avx2.h comes first. */
#pragma GCC diagnostic ignored "-Wpsabi"
#define LANE_BITS 64
#define BITS_ROWS 16
#include "search/anneal/band/search.inc.h"

Backend kernel_best_backend(void) {
    return BACKEND_PORTABLE;
}

bool kernel_has_fast_pext(void) {
    return false;
}

BandSolve *band_kernel(Backend backend, bool has_fast_pext, uint32_t rows) {
    (void)backend, (void)has_fast_pext, (void)rows;
    return search_solve;
}
