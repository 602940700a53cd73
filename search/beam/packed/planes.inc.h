/* Operations on the bit planes of a vector of columns. */
#ifndef SAMEBOT_SEARCH_BEAM_PACKED_PLANES_INC_H
#define SAMEBOT_SEARCH_BEAM_PACKED_PLANES_INC_H

#include "search/beam/packed/kernel.h"
#include "search/simd/vec.inc.h"

enum { LANES_A_WORD = 64 / LANE_BITS };

VEC_INLINE Vec vec_less_one(Vec v) {
    return vec_add(v, ~vec_fill(0));
}

/* The cells of each column below its lowest set one; all of them if it has none. */
VEC_INLINE Vec vec_below_all(Vec v) {
    return vec_less_one(v) & ~v;
}

/* The cells of each column at or below its highest set one. */
VEC_INLINE Vec vec_smear_down(Vec v) {
    UNROLLED for (int rows = 1; rows < LANE_BITS; rows *= 2) {
        v |= vec_down(v, rows);
    }
    return v;
}

VEC_INLINE Vec planes_blocks(const Vec *planes, uint32_t count) {
    Vec blocks = vec_fill(0);
    EACH_PLANE(p, count, blocks |= planes[p]);
    return blocks;
}

/* The cells that do not hold `color`. */
VEC_INLINE Vec planes_without(const Vec *planes, uint32_t count, uint32_t color) {
    Vec others = vec_fill(0);
    EACH_PLANE(p, count, others |= planes[p] ^ vec_fill(0 - (uint64_t)(color >> p & 1)));
    return others;
}

/* Where a's cell, lifted by `rows` (or lowered), differs from b's. */
VEC_INLINE Vec planes_differ(const Vec *a, const Vec *b, uint32_t count, int rows) {
    Vec differ = vec_fill(0);
    EACH_PLANE(p, count, differ |= (rows >= 0 ? vec_up(a[p], rows) : vec_down(a[p], -rows)) ^ b[p]);
    return differ;
}

VEC_INLINE Vec load_plane(const uint64_t *words, const uint64_t *inside, int side) {
    const Vec here = vec_load(words) & vec_load(inside);
    const Vec next = vec_load(words + side) & vec_load(inside + side);
    return side == 0  ? here
           : side > 0 ? vec_join_words(here, next, LANE_BITS)
                      : vec_join_words(next, here, 64 - LANE_BITS);
}

/* Loads the columns from `word` on if `side` is 0, those one to their left if it is -1, and those
 * to their right if it is 1. The board lies in scan->boards, so that a load may stray past it. */
VEC_INLINE void load_columns(const Scan *scan, const uint64_t *board, uint32_t planes,
                             uint32_t word, int side, Vec *loaded) {
    const uint64_t *inside = scan->inside + KERNEL_MARGIN + word;
    const size_t words = scan->shape.words;
    EACH_PLANE(p, planes, loaded[p] = load_plane(board + p * words + word, inside, side));
}

/* Lets the `kept` cells fall, as if all others were gone: a parallel-prefix bit compress. */
VEC_INLINE void planes_keep(Vec *result, const Vec *planes, uint32_t count, Vec kept) {
    Vec gaps = vec_up(~kept, 1);
    EACH_PLANE(p, count, result[p] = planes[p] & kept);
    UNROLLED for (int drop = 1; drop < LANE_BITS; drop *= 2) {
        Vec odd = gaps;
        UNROLLED for (int rows = 1; rows < LANE_BITS; rows *= 2) {
            odd ^= vec_up(odd, rows);
        }
        EACH_PLANE(p, count, result[p] = (result[p] & ~odd) | vec_down(result[p] & odd, drop));
        gaps &= ~odd;
    }
}

#endif
