/* A part of gravity.inc.h, by pext and pdep. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_GRAVITY_AVX2_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_GRAVITY_AVX2_INC_H

typedef struct {
    Row blocks, cells;
} Gravity;

/* Works out the rest from the blocks of four states. */
VEC_INLINE void gravity_settle(Gravity *gravity, size_t i) {
    const Quad bytes = quad_count_bytes(QUAD_OF(gravity->blocks + i));
    Quad cells = {0};
    UNROLLED for (uint32_t shift = 0; shift < 64; shift += BITS_ROWS) {
        const Quad floor = (Quad){0} + (UINT64_C(1) << shift);
        const Quad height = quad_sum_bytes(bytes & BITS_ALL_ROWS << shift);
        cells += (Quad)_mm256_sllv_epi64((Vec)floor, (Vec)height);
    }
    QUAD_AT(gravity->cells + i) = cells - BITS_FLOOR;
}

/* Of four states. */
VEC_INLINE Quad gravity_to_cells(const Gravity *gravity, size_t i, uint64_t blocks) {
    uint64_t cells[QUAD];
    EACH_LANE(lane) {
        const uint64_t packed = _pext_u64(blocks, gravity->blocks[i + lane]);
        cells[lane] = BITS_ROWS == 64 ? packed : _pdep_u64(packed, gravity->cells[i + lane]);
    }
    return (Quad){cells[0], cells[1], cells[2], cells[3]};
}

/* Of one state. */
VEC_INLINE uint64_t gravity_to_blocks(const Gravity *gravity, size_t i, uint64_t cells) {
    const uint64_t packed = BITS_ROWS == 64 ? cells : _pext_u64(cells, gravity->cells[i]);
    return _pdep_u64(packed, gravity->blocks[i]);
}

/* Where the marked ones of these blocks lie, in a column that has no others. */
VEC_INLINE uint64_t column_settle(uint64_t blocks, uint64_t marked) {
    return _pext_u64(marked, blocks);
}

#endif
