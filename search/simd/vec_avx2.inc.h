/* A part of vec.inc.h: four words of columns in one AVX2 register. vec_lanes.inc.h and
 * vec_portable.inc.h say what each operation does. */
#ifndef SAMEBOT_SEARCH_SIMD_VEC_AVX2_INC_H
#define SAMEBOT_SEARCH_SIMD_VEC_AVX2_INC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "search/simd/avx2.h"

#ifdef VEC_BMI2
#define VEC_TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define VEC_TARGET __attribute__((target("avx2,bmi,popcnt")))
#endif
#define VEC_WORDS 4

typedef __m256i Vec;

#if LANE_BITS == 16
#define BY_LANE(operation) _mm256_##operation##_epi16
#define LANE_FILL(bits) _mm256_set1_epi16((int16_t)(bits))
#elif LANE_BITS == 32
#define BY_LANE(operation) _mm256_##operation##_epi32
#define LANE_FILL(bits) _mm256_set1_epi32((int32_t)(bits))
#else
#define BY_LANE(operation) _mm256_##operation##_epi64
#define LANE_FILL(bits) _mm256_set1_epi64x((int64_t)(bits))
#endif

VEC_INLINE Vec vec_load(const void *words) {
    return _mm256_loadu_si256(words);
}

VEC_INLINE void vec_store(void *words, Vec v) {
    _mm256_storeu_si256(words, v);
}

VEC_INLINE Vec vec_fill(uint64_t lane) {
    return LANE_FILL(lane);
}

VEC_INLINE Vec vec_up(Vec v, int rows) {
    return BY_LANE(slli)(v, rows);
}

VEC_INLINE Vec vec_down(Vec v, int rows) {
    return BY_LANE(srli)(v, rows);
}

VEC_INLINE Vec vec_add(Vec a, Vec b) {
    return BY_LANE(add)(a, b);
}

VEC_INLINE Vec vec_where_zero(Vec v) {
    return BY_LANE(cmpeq)(v, _mm256_setzero_si256());
}

VEC_INLINE Vec vec_join_words(Vec low, Vec high, int bits) {
    return _mm256_srli_epi64(low, bits) | _mm256_slli_epi64(high, 64 - bits);
}

VEC_INLINE Vec vec_from_right(Vec v, Vec next) {
    return _mm256_alignr_epi8(_mm256_permute2x128_si256(v, next, 0x21), v, LANE_BITS / 8);
}

VEC_INLINE Vec vec_from_left(Vec v, Vec before) {
    return _mm256_alignr_epi8(v, _mm256_permute2x128_si256(v, before, 0x03), 16 - LANE_BITS / 8);
}

VEC_INLINE Vec vec_hash_step(Vec sum, Vec words, Vec keys) {
    const Vec halves = _mm256_add_epi32(words, keys);
    return _mm256_add_epi64(sum, _mm256_mul_epu32(halves, _mm256_srli_epi64(halves, 32)));
}

VEC_INLINE uint64_t vec_sum_words(Vec v) {
    const __m128i two = _mm_add_epi64(_mm256_castsi256_si128(v), _mm256_extracti128_si256(v, 1));
    return (uint64_t)_mm_cvtsi128_si64(_mm_add_epi64(two, _mm_unpackhi_epi64(two, two)));
}

VEC_INLINE bool vec_any(Vec v) {
    return !_mm256_testz_si256(v, v);
}

VEC_INLINE uint32_t word_count(uint64_t word) {
    return (uint32_t)_mm_popcnt_u64(word);
}

VEC_INLINE uint32_t vec_count(const uint64_t *first, const uint64_t *second) {
    uint32_t count = 0;
    UNROLLED for (size_t i = 0; i < VEC_WORDS; i++) {
        count += word_count(first[i]) + (second != NULL ? word_count(second[i]) : 0);
    }
    return count;
}

VEC_INLINE uint32_t word_lowest(uint64_t word) {
    return (uint32_t)_tzcnt_u64(word);
}

#endif
