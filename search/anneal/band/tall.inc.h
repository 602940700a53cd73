/* A part of bits.inc.h: a tall band as a vector of four words. There is one for each column, and
 * one of zeros. low.inc.h says what each operation does. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_TALL_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_TALL_INC_H

#include "search/anneal/band/band.h"
#include "search/simd/vec.inc.h"

enum {
    BITS_COLUMNS = BAND_TALL_COLUMNS,
    BITS_ROWS = BAND_MAX_ROWS,
    BITS_FIXED_BYTES = BAND_TALL_FIXED_BYTES,
    BITS_STATE_BYTES = BAND_TALL_STATE_BYTES,
};

#define BITS_ALL_ROWS UINT64_MAX

typedef uint64_t Bits __attribute__((vector_size(32), aligned(8)));

VEC_INLINE Bits bits_read(const uint64_t columns[BAND_MAX_COLUMNS]) {
    return (Bits){columns[0], columns[1], columns[2], 0};
}

VEC_INLINE Bits bits_leftmost(uint32_t columns) {
    return (Bits){-(uint64_t)(columns > 0), -(uint64_t)(columns > 1), 0, 0};
}

VEC_INLINE uint64_t bits_column(Bits bits, uint32_t column) {
    return bits[column];
}

VEC_INLINE uint64_t bits_repeat(uint64_t rows) {
    return rows;
}

VEC_INLINE Bits bits_fill(uint64_t repeated) {
    return (Bits){repeated, repeated, repeated, repeated} & (Bits){~0ULL, ~0ULL, ~0ULL, 0};
}

VEC_INLINE Bits bits_left(Bits bits) {
    return (Bits){bits[1], bits[2], bits[3], bits[3]};
}

VEC_INLINE Bits bits_right(Bits bits) {
    return (Bits){bits[3], bits[0], bits[1], bits[3]};
}

VEC_INLINE Bits bits_standing(Bits bits) {
    return -(bits & 1);
}

VEC_INLINE bool bits_any(Bits bits) {
#if VEC_WORDS == 4
    return vec_any((Vec)bits);
#else
    return (bits[0] | bits[1] | bits[2] | bits[3]) != 0;
#endif
}

VEC_INLINE uint32_t bits_count(Bits bits) {
    return word_count(bits[0]) + word_count(bits[1]) + word_count(bits[2]);
}

VEC_INLINE Bits bits_first(Bits bits) {
    const Bits later = bits_right(bits);
    return bits & -bits & (Bits)((later | bits_right(later)) == 0);
}

VEC_INLINE uint64_t bits_fold(Bits bits) {
    const uint64_t first = bits[0] * UINT64_C(0xD6E8FEB86659FD93);
    const uint64_t second = bits[1] * UINT64_C(0xBF58476D1CE4E5B9);
    const uint64_t third = bits[2] * UINT64_C(0x94D049BB133111EB);
    return (first >> 32 | first << 32) + (second >> 21 | second << 43) +
           (third >> 43 | third << 21);
}

typedef Bits Batch;
enum { BATCH_BITS = 1 };

VEC_INLINE Batch batch_load(const Bits *bits) {
    return *bits;
}

VEC_INLINE void batch_store(Bits *bits, Batch batch) {
    *bits = batch;
}

VEC_INLINE bool batch_any(Batch batch) {
    return bits_any(batch);
}

VEC_INLINE Batch batch_grow(Batch cells, Batch up, Batch across) {
    cells |= bits_right(cells & across) | (bits_left(cells) & across);
    return cells | (((cells & up) + up) ^ up) | (cells >> 1 & up);
}

#endif
