/* Gravity in a low band, by one pext and one pdep. gravity_portable.inc.h says what these do. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_GRAVITY_LOW_BMI2_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_GRAVITY_LOW_BMI2_INC_H

#include "search/anneal/band/bits.inc.h"

typedef struct {
    Bits blocks, cells;
} Gravity;

/* It closes the gaps as it meets them: asking closing.h first makes annealing 2% to 6% slower. */
VEC_INLINE Gravity gravity_of(Bits blocks, Closing closing) {
    Bits cells = 0;
    UNROLLED for (uint32_t x = BITS_COLUMNS; x-- > 0;) {
        const uint64_t column = _bzhi_u64(UINT64_MAX, word_count(bits_column(blocks, x)));
        cells = column | (closing_shifts(closing, column != 0, true) ? cells : bits_right(cells));
    }
    return (Gravity){blocks, cells};
}

VEC_INLINE Bits gravity_to_cells(const Gravity *gravity, Bits blocks) {
    return _pdep_u64(_pext_u64(blocks, gravity->blocks), gravity->cells);
}

VEC_INLINE Bits gravity_to_blocks(const Gravity *gravity, Bits cells) {
    return _pdep_u64(_pext_u64(cells, gravity->cells), gravity->blocks);
}

#endif
