/* Bits, a set of a band's blocks or cells. The columns are packed into as few words as hold them.
 *
 * Beside the parameters of vec.inc.h, the band's templates have BITS_ROWS, the most rows that a
 * column may have. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_BITS_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_BITS_INC_H

#include "search/anneal/band/band.h"
#include "search/simd/vec.inc.h"

enum {
    BITS_COLUMNS = BITS_ROWS <= BAND_MIDDLE_ROWS ? BAND_MAX_COLUMNS : BAND_TALL_COLUMNS,
    BITS_COLUMNS_A_WORD = 64 / BITS_ROWS,
    BITS_WORDS = BITS_COLUMNS / BITS_COLUMNS_A_WORD,
};

#define BITS_ALL_ROWS (UINT64_MAX >> (64 - BITS_ROWS))
#define BITS_FLOOR (UINT64_MAX / BITS_ALL_ROWS) /* the lowest bit of each column in a word */

#define EACH_WORD(w) UNROLLED for (uint32_t w = 0; (w) < BITS_WORDS; (w)++)

typedef struct {
    uint64_t words[BITS_WORDS];
} Bits;

/* Which word a column is in, and how far up. */
VEC_INLINE uint32_t bits_word_of(uint32_t column) {
    return column / BITS_COLUMNS_A_WORD;
}

VEC_INLINE uint32_t bits_shift_of(uint32_t column) {
    return column % BITS_COLUMNS_A_WORD * BITS_ROWS;
}

VEC_INLINE Bits bits_read(const uint64_t columns[BAND_MAX_COLUMNS]) {
    Bits bits = {{0}};
    UNROLLED for (uint32_t x = 0; x < BITS_COLUMNS; x++) {
        bits.words[bits_word_of(x)] |= columns[x] << bits_shift_of(x);
    }
    return bits;
}

VEC_INLINE uint64_t bits_column(Bits bits, uint32_t column) {
    return column < BITS_COLUMNS
               ? bits.words[bits_word_of(column)] >> bits_shift_of(column) & BITS_ALL_ROWS
               : 0;
}

VEC_INLINE Bits bits_and(Bits bits, Bits others) {
    EACH_WORD(w) {
        bits.words[w] &= others.words[w];
    }
    return bits;
}

VEC_INLINE Bits bits_without(Bits bits, Bits others) {
    EACH_WORD(w) {
        bits.words[w] &= ~others.words[w];
    }
    return bits;
}

VEC_INLINE uint32_t bits_count(Bits bits) {
    uint32_t count = 0;
    EACH_WORD(w) {
        count += word_count(bits.words[w]);
    }
    return count;
}

/* Different for any two, or nearly so. The middle and the tall kernel agree on it. */
VEC_INLINE uint64_t bits_fold(Bits bits) {
    const uint64_t first = bits.words[0];
    const uint64_t second = BITS_ROWS == 64 ? bits_column(bits, 1) : 0;
    const uint64_t last = BITS_WORDS > 1 ? bits.words[BITS_WORDS - 1] : 0;
    return first + (second << 32 | second >> 32) + last * UINT64_C(0xD6E8FEB86659FD93);
}

#endif
