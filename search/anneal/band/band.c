#include "search/anneal/band/band.h"

#ifdef SAMEBOT_BUNDLE
#define band_tall_bmi2 NULL
#define band_tall_portable NULL
#endif

BandSolve *band_kernel(Backend backend, bool has_fast_pext, bool is_low) {
#if KERNEL_HAS_AVX2
    if (backend == BACKEND_SIMD && has_fast_pext) {
        return is_low ? band_low_bmi2 : band_tall_bmi2;
    }
#endif
#ifndef SAMEBOT_BUNDLE
#if KERNEL_HAS_NEON
    if (backend == BACKEND_SIMD) {
        return is_low ? band_low_neon : band_tall_neon;
    }
#endif
#endif
    (void)backend, (void)has_fast_pext;
    return is_low ? band_low_portable : band_tall_portable;
}
