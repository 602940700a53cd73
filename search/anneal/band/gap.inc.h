/* How a band's columns close up when some are empty. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_GAP_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_GAP_INC_H

#include "search/anneal/band/bits.inc.h"
#include "search/closing.h"

typedef uint32_t Gap; /* a bit for each empty column that has a block somewhere to its right */

/* Of blocks or cells that have not closed up. */
VEC_INLINE Gap gap_of(Bits cells, Closing closing) {
    uint64_t filled = 0;
    UNROLLED for (uint32_t x = 0; x < BITS_COLUMNS; x++) {
        filled |= (uint64_t)(bits_column(cells, x) != 0) << x;
    }
    return (Gap)closing_gaps(closing, filled, false);
}

VEC_INLINE Bits gap_close(Gap gap, Bits cells) {
    for (uint32_t x = BITS_COLUMNS - 1; gap != 0 && x-- > 0;) {
        if ((gap >> x & 1) != 0) {
            cells = (cells & bits_leftmost(x)) | bits_left(cells & ~bits_leftmost(x));
        }
    }
    return cells;
}

VEC_INLINE Bits gap_open(Gap gap, Bits cells) {
    for (uint32_t x = 0; gap >> x != 0; x++) {
        if ((gap >> x & 1) != 0) {
            cells = (cells & bits_leftmost(x)) | bits_right(cells & ~bits_leftmost(x));
        }
    }
    return cells;
}

#endif
