/* Gravity in plain C. It maps a set of a band's blocks to the cells where they now lie, and back.
 */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_GRAVITY_PORTABLE_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_GRAVITY_PORTABLE_INC_H

#include "search/anneal/band/gap.inc.h"

enum { GRAVITY_FALLS = BITS_ROWS == 16 ? 4 : 6 };

/* How a band's blocks settle: each falls by 1, 2, 4... rows or not, and then columns close. */
typedef struct {
    Bits blocks, cells;
    Bits falling[GRAVITY_FALLS]; /* where those blocks are just before that fall */
    Gap gap;
} Gravity;

/* Whether each row has an odd number of set bits at or below it. */
VEC_INLINE Bits gravity_parity(Bits bits) {
    UNROLLED for (uint32_t rows = 1; rows < BITS_ROWS; rows *= 2) {
        Bits lifted = bits << rows;
        if (BITS_ROWS < 64) {
            lifted &= bits_fill(bits_repeat(BITS_ALL_ROWS << rows));
        }
        bits ^= lifted;
    }
    return bits;
}

VEC_INLINE Gravity gravity_of(Bits blocks, Closing closing) {
    Gravity gravity = {.blocks = blocks};
    Bits holes = ~blocks & bits_fill(bits_repeat(BITS_ALL_ROWS));
    UNROLLED for (uint32_t fall = 0; fall < GRAVITY_FALLS; fall++) {
        const Bits odd = gravity_parity(holes);
        gravity.falling[fall] = odd & blocks;
        blocks = (blocks & ~odd) | (blocks & odd) >> (1U << fall);
        holes &= ~odd;
    }
    gravity.gap = gap_of(blocks, closing);
    gravity.cells = gap_close(gravity.gap, blocks);
    return gravity;
}

VEC_INLINE Bits gravity_to_cells(const Gravity *gravity, Bits blocks) {
    blocks &= gravity->blocks;
    UNROLLED for (uint32_t fall = 0; fall < GRAVITY_FALLS; fall++) {
        const Bits falling = blocks & gravity->falling[fall];
        blocks = (blocks ^ falling) | falling >> (1U << fall);
    }
    return gap_close(gravity->gap, blocks);
}

VEC_INLINE Bits gravity_to_blocks(const Gravity *gravity, Bits cells) {
    cells = gap_open(gravity->gap, cells);
    UNROLLED for (uint32_t fall = GRAVITY_FALLS; fall-- > 0;) {
        const Bits fallen = cells & gravity->falling[fall] >> (1U << fall);
        cells = (cells ^ fallen) | fallen << (1U << fall);
    }
    return cells;
}

#endif
