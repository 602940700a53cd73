/* A part of bits.inc.h: a low band as one word, with 16 bits to a column. Here and in tall.inc.h,
 * &, |, ^, ~ and shifts toward the top or the floor work on Bits. A shift may carry a bit into the
 * next column. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_LOW_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_LOW_INC_H

#include "search/anneal/band/band.h"
#include "search/simd/vec.inc.h"

enum {
    BITS_COLUMNS = BAND_MAX_COLUMNS,
    BITS_ROWS = BAND_LOW_ROWS,
    BITS_FIXED_BYTES = BAND_LOW_FIXED_BYTES,
    BITS_STATE_BYTES = BAND_LOW_STATE_BYTES,
};

#define BITS_EACH_COLUMN UINT64_C(0x1000100010001)
#define BITS_ALL_ROWS UINT64_C(0xFFFF)

typedef uint64_t Bits;

VEC_INLINE Bits bits_read(const uint64_t columns[BAND_MAX_COLUMNS]) {
    return columns[0] | columns[1] << 16 | columns[2] << 32 | columns[3] << 48;
}

/* The whole of so many columns, from the left. They are fewer than BITS_COLUMNS. */
VEC_INLINE Bits bits_leftmost(uint32_t columns) {
    return (UINT64_C(1) << BITS_ROWS * columns) - 1;
}

VEC_INLINE uint64_t bits_column(Bits bits, uint32_t column) {
    return (uint16_t)(bits >> BITS_ROWS * column);
}

/* Rows as bits_fill takes them. It is a step of its own, for it can be done ahead. */
VEC_INLINE uint64_t bits_repeat(uint64_t rows) {
    return (rows & BITS_ALL_ROWS) * BITS_EACH_COLUMN;
}

/* The same rows in every column. */
VEC_INLINE Bits bits_fill(uint64_t repeated) {
    return repeated;
}

/* Each column moves one place. What leaves on the right may linger beyond the last. */
VEC_INLINE Bits bits_left(Bits bits) {
    return bits >> BITS_ROWS;
}

VEC_INLINE Bits bits_right(Bits bits) {
    return bits << BITS_ROWS;
}

/* The whole of each column that has its lowest bit. */
VEC_INLINE Bits bits_standing(Bits bits) {
    return (bits & BITS_EACH_COLUMN) * BITS_ALL_ROWS;
}

VEC_INLINE bool bits_any(Bits bits) {
    return bits != 0;
}

VEC_INLINE uint32_t bits_count(Bits bits) {
    return word_count(bits);
}

/* The lowest bit of the first column that has one. */
VEC_INLINE Bits bits_first(Bits bits) {
    return bits & -bits;
}

/* Different for any two, or nearly so. */
VEC_INLINE uint64_t bits_fold(Bits bits) {
    return bits;
}

/* Groups grow a Vec at a time. */
typedef Vec Batch;
enum { BATCH_BITS = VEC_WORDS };

VEC_INLINE Batch batch_load(const Bits *bits) {
    return vec_load(bits);
}

VEC_INLINE void batch_store(Bits *bits, Batch batch) {
    vec_store(bits, batch);
}

VEC_INLINE bool batch_any(Batch batch) {
    return vec_any(batch);
}

/* Adds neighbors of the same color; see View. A carry runs up a whole column of one color. */
VEC_INLINE Batch batch_grow(Batch cells, Batch up, Batch across) {
    cells |= vec_up(cells & across, BITS_ROWS) | (vec_down(cells, BITS_ROWS) & across);
    return cells | (vec_add(cells & up, up) ^ up) | (vec_down(cells, 1) & up);
}

#endif
