/* Gravity in a tall band, by a pext for each column. gravity_portable.inc.h says what these do. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_GRAVITY_TALL_BMI2_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_GRAVITY_TALL_BMI2_INC_H

#include "search/anneal/band/gap.inc.h"

typedef struct {
    Bits blocks, cells;
    Gap gap;
} Gravity;

VEC_INLINE Bits gravity_to_cells(const Gravity *gravity, Bits blocks) {
    const Bits *kept = &gravity->blocks;
    return gap_close(gravity->gap,
                     (Bits){_pext_u64(blocks[0], (*kept)[0]), _pext_u64(blocks[1], (*kept)[1]),
                            _pext_u64(blocks[2], (*kept)[2]), 0});
}

VEC_INLINE Gravity gravity_of(Bits blocks, Closing closing) {
    Gravity gravity = {.blocks = blocks};
    gravity.cells = gravity_to_cells(&gravity, blocks);
    if (blocks[0] == 0 || blocks[1] == 0) {
        gravity.gap = gap_of(gravity.cells, closing);
        gravity.cells = gap_close(gravity.gap, gravity.cells);
    }
    return gravity;
}

VEC_INLINE Bits gravity_to_blocks(const Gravity *gravity, Bits cells) {
    const Bits *kept = &gravity->blocks;
    cells = gap_open(gravity->gap, cells);
    return (Bits){_pdep_u64(cells[0], (*kept)[0]), _pdep_u64(cells[1], (*kept)[1]),
                  _pdep_u64(cells[2], (*kept)[2]), 0};
}

#endif
