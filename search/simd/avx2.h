/* The intrinsics of AVX2 and BMI2. GCC spends a tenth of the whole build on reading those of
 * AVX-512 in <immintrin.h>, so it is given only the parts that are needed. */
#ifndef SAMEBOT_SEARCH_SIMD_AVX2_H
#define SAMEBOT_SEARCH_SIMD_AVX2_H

#if !defined __clang__ && __GNUC__ >= 11
#include <nmmintrin.h>
#include <x86gprintrin.h>

#define _IMMINTRIN_H_INCLUDED
#include <avxintrin.h>
/* This one builds on the last. */
#include <avx2intrin.h>
#else
#include <immintrin.h>
#endif

#endif
