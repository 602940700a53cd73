/* A part of vec.inc.h: two words of columns as one of the compiler's own vectors, which it builds
 * from whatever the CPU has. &, |, ^ and ~ work on a Vec. vec_portable.inc.h and vec_neon.inc.h add
 * the operations that gain from a CPU's own instructions. */
#ifndef SAMEBOT_SEARCH_SIMD_VEC_LANES_INC_H
#define SAMEBOT_SEARCH_SIMD_VEC_LANES_INC_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define VEC_TARGET
#define VEC_WORDS 2

typedef uint64_t Vec __attribute__((vector_size(16)));

#if LANE_BITS == 16
typedef uint16_t Lane;
#elif LANE_BITS == 32
typedef uint32_t Lane;
#else
typedef uint64_t Lane;
#endif
typedef Lane Lanes __attribute__((vector_size(16)));

VEC_INLINE Vec vec_load(const void *words) {
    Vec v;
    memcpy(&v, words, sizeof v);
    return v;
}

VEC_INLINE void vec_store(void *words, Vec v) {
    memcpy(words, &v, sizeof v);
}

/* The same bits in every lane. */
VEC_INLINE Vec vec_fill(uint64_t lane) {
    return (Vec)((Lanes){0} + (Lane)lane);
}

VEC_INLINE Vec vec_up(Vec v, int rows) {
    return (Vec)((Lanes)v << rows);
}

VEC_INLINE Vec vec_down(Vec v, int rows) {
    return (Vec)((Lanes)v >> rows);
}

/* No carry passes from one lane to the next. */
VEC_INLINE Vec vec_add(Vec a, Vec b) {
    return (Vec)((Lanes)a + (Lanes)b);
}

/* The 64 bits that start `bits` (0 to 64) into each pair of words. */
VEC_INLINE Vec vec_join_words(Vec low, Vec high, int bits) {
    if (bits % 64 == 0) {
        return bits == 0 ? low : high;
    }
    return low >> (bits & 63) | high << ((64 - bits) & 63);
}

VEC_INLINE uint64_t vec_sum_words(Vec v) {
    return v[0] + v[1];
}

/* The index of the lowest set bit, if there is one. */
VEC_INLINE uint32_t word_lowest(uint64_t word) {
    return (uint32_t)__builtin_ctzll(word | UINT64_C(1) << 63);
}

#endif
