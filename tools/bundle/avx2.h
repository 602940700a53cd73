/* Comes first in a bundle whose kernel is for AVX2. */
#include <immintrin.h>

#define VEC_SIMD
#define VEC_BMI2
