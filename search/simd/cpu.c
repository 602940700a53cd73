#include "search/simd/cpu.h"

#if KERNEL_HAS_AVX2
#include <cpuid.h>

typedef struct {
    unsigned a, b, c, d;
} Leaf;

/* Not __builtin_cpu_supports, whose table some compilers' runtimes lack. */
static Leaf cpu_leaf(unsigned number) {
    Leaf leaf = {0};
    __get_cpuid_count(number, 0, &leaf.a, &leaf.b, &leaf.c, &leaf.d);
    return leaf;
}

Backend kernel_best_backend(void) {
    const unsigned basic = bit_POPCNT | bit_OSXSAVE | bit_AVX;
    const unsigned extended = bit_BMI | bit_AVX2;
    unsigned saved = 0; /* the registers that the system keeps across a switch of threads */
    if ((cpu_leaf(1).c & basic) == basic) {
        __asm__ volatile("xgetbv" : "=a"(saved) : "c"(0) : "edx");
    }
    return (saved & 6) == 6 && (cpu_leaf(7).b & extended) == extended ? BACKEND_SIMD
                                                                      : BACKEND_PORTABLE;
}

/* Only AMD and its licensees have extended families from 6 up: 0x15 to 0x18. */
bool kernel_has_fast_pext(void) {
    const unsigned family = cpu_leaf(1).a >> 20 & 0xFF;
    return (cpu_leaf(7).b & bit_BMI2) != 0 && (family < 6 || family > 9);
}

#else

Backend kernel_best_backend(void) {
    return KERNEL_HAS_NEON ? BACKEND_SIMD : BACKEND_PORTABLE;
}

bool kernel_has_fast_pext(void) {
    return false;
}

#endif
