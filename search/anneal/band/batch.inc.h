/* Batch, the Bits of four states. A formula on batches is a loop over their words. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_BATCH_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_BATCH_INC_H

#include "search/anneal/band/bits.inc.h"
#include "search/anneal/band/quad.inc.h"

typedef Quad Batch[BITS_WORDS];

/* One word of the batch, after each column has moved one place to the left; or to the right. */
VEC_INLINE Quad batch_left(const Batch batch, uint32_t w) {
    const Quad next = w + 1 < BITS_WORDS ? batch[w + 1] : (Quad){0};
    return (BITS_ROWS < 64 ? batch[w] >> BITS_ROWS % 64 : (Quad){0}) | next << (64 - BITS_ROWS);
}

VEC_INLINE Quad batch_right(const Batch batch, uint32_t w) {
    const Quad before = w > 0 ? batch[w - 1] : (Quad){0};
    return (BITS_ROWS < 64 ? batch[w] << BITS_ROWS % 64 : (Quad){0}) | before >> (64 - BITS_ROWS);
}

/* In each lane, some bit if that state has any. */
VEC_INLINE Quad batch_union(const Batch batch) {
    Quad any = {0};
    EACH_WORD(w) {
        any |= batch[w];
    }
    return any;
}

VEC_INLINE Quad batch_count(const Batch batch) {
    Quad bytes = {0};
    EACH_WORD(w) {
        bytes += quad_count_bytes(batch[w]);
    }
    return quad_sum_bytes(bytes);
}

VEC_INLINE Quad batch_count_in(const Batch batch, const Batch mask) {
    Batch both;
    EACH_WORD(w) {
        both[w] = batch[w] & mask[w];
    }
    return batch_count(both);
}

/* The whole of each column that has its lowest cell. */
VEC_INLINE Quad quad_whole_columns(Quad cells) {
    cells &= BITS_FLOOR;
    return (BITS_ROWS < 64 ? cells << BITS_ROWS % 64 : (Quad){0}) - cells;
}

/* The lanes that are zero. */
VEC_INLINE QuadMask quad_empty(Quad quad) {
    return quad_signs(quad_where_zero(quad));
}

#endif
