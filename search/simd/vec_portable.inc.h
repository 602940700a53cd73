/* A part of vec.inc.h: operations on a Vec for any CPU. */
#ifndef SAMEBOT_SEARCH_SIMD_VEC_PORTABLE_INC_H
#define SAMEBOT_SEARCH_SIMD_VEC_PORTABLE_INC_H

#include "base/numbers.h"
#include "search/simd/vec_lanes.inc.h"

/* All ones in the lanes that are zero. Not every CPU can compare whole words. */
VEC_INLINE Vec vec_where_zero(Vec v) {
#if LANE_BITS < 64
    return (Vec)((Lanes)v == 0);
#else
    return ((v | -v) >> 63) - 1;
#endif
}

/* Each column gets what the one to its right holds, the last from `next`; or to its left. */
VEC_INLINE Vec vec_from_right(Vec v, Vec next) {
    return vec_join_words(v, (Vec){v[1], next[0]}, LANE_BITS);
}

VEC_INLINE Vec vec_from_left(Vec v, Vec before) {
    return vec_join_words((Vec){before[1], v[0]}, v, 64 - LANE_BITS);
}

/* One term of the NH hash: the product of a word's keyed halves. */
VEC_INLINE Vec vec_hash_step(Vec sum, Vec words, Vec keys) {
    typedef uint32_t Halves __attribute__((vector_size(16)));
    const Vec keyed = (Vec)((Halves)words + (Halves)keys);
    return sum + (Vec){(keyed[0] & UINT32_MAX) * (keyed[0] >> 32),
                       (keyed[1] & UINT32_MAX) * (keyed[1] >> 32)};
}

VEC_INLINE bool vec_any(Vec v) {
    return (v[0] | v[1]) != 0;
}

VEC_INLINE uint32_t word_count(uint64_t word) {
    return count_ones(word);
}

/* The set bits of each four. */
VEC_INLINE Vec vec_count_nibbles(Vec v) {
    v -= v >> 1 & UINT64_C(0x5555555555555555);
    return (v & UINT64_C(0x3333333333333333)) + (v >> 2 & UINT64_C(0x3333333333333333));
}

/* The set bits of one vector in memory, or of two if `second` is not NULL. */
VEC_INLINE uint32_t vec_count(const uint64_t *first, const uint64_t *second) {
    const uint64_t low = UINT64_C(0x0F0F0F0F0F0F0F0F);
    Vec v = vec_count_nibbles(vec_load(first));
    if (second != NULL) {
        v += vec_count_nibbles(vec_load(second));
    }
    v = second != NULL ? (v & low) + (v >> 4 & low) : (v + (v >> 4)) & low;
    const uint64_t bytes = vec_sum_words(v);
    const uint32_t all_but_one = (uint32_t)((bytes << 8) * UINT64_C(0x0101010101010101) >> 56);
    return second != NULL ? all_but_one + (uint32_t)(bytes >> 56) /* 256 would not fit a byte */
                          : (uint32_t)(bytes * UINT64_C(0x0101010101010101) >> 56);
}

#endif
