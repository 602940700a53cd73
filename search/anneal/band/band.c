#include "search/anneal/band/band.h"

extern BandSolve *const band_low_simd, *const band_tall_simd;
extern BandSolve *const band_low_portable, *const band_tall_portable;

BandSolve *band_kernel(Backend backend, bool has_fast_pext, bool is_low) {
#if KERNEL_HAS_SIMD
    if (backend == BACKEND_SIMD && (has_fast_pext || !KERNEL_HAS_AVX2)) {
        return is_low ? band_low_simd : band_tall_simd;
    }
#endif
    (void)backend, (void)has_fast_pext;
    return is_low ? band_low_portable : band_tall_portable;
}
