/* One word of columns in plain C. Define LANE_BITS first: a lane is a column, its bit 0 the floor.
 */
#include <stdbool.h>

#include "base/numbers.h"

#define VEC_TARGET
#define VEC_INLINE static inline
#define UNROLLED
#define VEC_WORDS 1

typedef uint64_t Vec;

VEC_INLINE Vec vec_load(const uint64_t *words) {
    return *words;
}

VEC_INLINE void vec_store(uint64_t *words, Vec v) {
    *words = v;
}

/* The same bits in every lane. */
VEC_INLINE Vec vec_fill(uint64_t lane) {
    const uint64_t whole_lane = UINT64_MAX >> (64 - LANE_BITS);
    return UINT64_MAX / whole_lane * (lane & whole_lane);
}

VEC_INLINE Vec vec_up(Vec v, int rows) {
    return (v << rows) & vec_fill(UINT64_MAX << rows);
}

VEC_INLINE Vec vec_down(Vec v, int rows) {
    return (v & vec_fill(UINT64_MAX << rows)) >> rows;
}

/* No carry passes from one lane to the next. */
VEC_INLINE Vec vec_add(Vec a, Vec b) {
    const Vec top = vec_fill(UINT64_C(1) << (LANE_BITS - 1));
    return ((a & ~top) + (b & ~top)) ^ ((a ^ b) & top);
}

/* All ones in the lanes that are zero. */
VEC_INLINE Vec vec_where_zero(Vec v) {
    const Vec top = vec_fill(UINT64_C(1) << (LANE_BITS - 1));
    const Vec zero = ~(((v & ~top) + ~top) | v) & top;
    return zero | (zero - (zero >> (LANE_BITS - 1)));
}

/* The 64 bits that start `bits` (0 to 64) into each pair of words. */
VEC_INLINE Vec vec_join_words(Vec low, Vec high, int bits) {
    return (bits < 64 ? low >> (bits & 63) : 0) | (bits > 0 ? high << ((64 - bits) & 63) : 0);
}

/* One term of the NH hash: the product of a word's keyed halves. */
VEC_INLINE Vec vec_hash_step(Vec sum, Vec words, Vec keys) {
    return sum + (uint64_t)(uint32_t)(words + keys) * (uint32_t)((words >> 32) + (keys >> 32));
}

VEC_INLINE uint64_t vec_sum_words(Vec v) {
    return v;
}

VEC_INLINE bool vec_any(Vec v) {
    return v != 0;
}

VEC_INLINE uint32_t word_count(uint64_t word) {
    return count_ones(word);
}

/* The index of the lowest set bit. */
VEC_INLINE uint32_t word_lowest(uint64_t word) {
    return word_count(~word & (word - 1));
}
