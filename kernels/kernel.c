#include "kernels/kernel.h"

Backend kernel_best_backend(void) {
#if defined(__x86_64__) && defined(__GNUC__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("popcnt")) {
        return BACKEND_AVX2;
    }
#endif
    return BACKEND_PORTABLE;
}
