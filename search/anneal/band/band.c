#include "search/anneal/band/band.h"

extern BandSolve *const band_low_simd, *const band_middle_simd, *const band_tall_simd;
extern BandSolve *const band_low_portable, *const band_tall_portable;

/* The middle kernel is only a faster way to the tall one's results. It has no portable twin, which
 * keeps the build short. */
BandSolve *band_kernel(Backend backend, bool has_fast_pext, uint32_t rows) {
#if KERNEL_HAS_SIMD
    if (backend == BACKEND_SIMD && (has_fast_pext || !KERNEL_HAS_AVX2)) {
        return rows <= BAND_LOW_ROWS      ? band_low_simd
               : rows <= BAND_MIDDLE_ROWS ? band_middle_simd
                                          : band_tall_simd;
    }
#endif
    (void)backend, (void)has_fast_pext;
    return rows <= BAND_LOW_ROWS ? band_low_portable : band_tall_portable;
}
