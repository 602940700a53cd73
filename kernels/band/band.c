#include "kernels/band/band.h"

#ifdef SAMEBOT_BUNDLE
#define band_tall_bmi2 NULL
#define band_tall_portable NULL
#endif

BandSolve *band_kernel(Backend backend, bool is_low) {
#if KERNEL_HAS_AVX2
    /* AMD's CPUs before Zen 3 have pext and pdep, but take hundreds of cycles over them. */
    if (backend == BACKEND_AVX2 && __builtin_cpu_supports("bmi2") &&
        !__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h")) {
        return is_low ? band_low_bmi2 : band_tall_bmi2;
    }
#endif
    (void)backend;
    return is_low ? band_low_portable : band_tall_portable;
}
