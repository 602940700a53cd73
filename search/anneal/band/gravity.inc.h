/* Gravity in one word of a band's states. It maps a set of blocks to the cells where they now lie,
 * and back. Columns keep their places here, also beside an empty one. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_GRAVITY_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_GRAVITY_INC_H

#include "search/anneal/band/batch.inc.h"

/* One word for each state of a layer's shortlist. Its length keeps neighboring rows from competing
 * for the same lines of the cache. */
typedef uint64_t Row[BAND_MAX_WIDTH + 2 * QUAD];

#ifdef QUAD_AVX2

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

#else

enum { GRAVITY_FALLS = BITS_ROWS == 16 ? 4 : BITS_ROWS == 32 ? 5 : 6 };

/* Each block falls by 1, 2, 4... rows or not. */
typedef struct {
    Row blocks, cells;
    Row falling[GRAVITY_FALLS]; /* where those blocks are just before that fall */
} Gravity;

VEC_APART void gravity_settle(Gravity *gravity, size_t i) {
    Quad cells = QUAD_OF(gravity->blocks + i);
    Quad holes = ~cells;
    for (uint32_t fall = 0; fall < GRAVITY_FALLS; fall++) {
        Quad odd = holes; /* the rows with an odd number of holes at or below them */
        UNROLLED for (uint32_t rows = 1; rows < BITS_ROWS; rows *= 2) {
            odd ^= odd << rows & (BITS_ALL_ROWS << rows & BITS_ALL_ROWS) * BITS_FLOOR;
        }
        QUAD_AT(gravity->falling[fall] + i) = odd & cells;
        cells = (cells & ~odd) | (cells & odd) >> (1U << fall);
        holes &= ~odd;
    }
    QUAD_AT(gravity->cells + i) = cells;
}

VEC_INLINE Quad gravity_to_cells(const Gravity *gravity, size_t i, uint64_t blocks) {
    Quad cells = QUAD_OF(gravity->blocks + i) & blocks;
    for (uint32_t fall = 0; fall < GRAVITY_FALLS; fall++) {
        const Quad falling = cells & QUAD_OF(gravity->falling[fall] + i);
        cells = (cells ^ falling) | falling >> (1U << fall);
    }
    return cells;
}

VEC_APART uint64_t gravity_to_blocks(const Gravity *gravity, size_t i, uint64_t cells) {
    UNROLLED for (uint32_t fall = GRAVITY_FALLS; fall-- > 0;) {
        const uint64_t fallen = cells & gravity->falling[fall][i] >> (1U << fall);
        cells = (cells ^ fallen) | fallen << (1U << fall);
    }
    return cells;
}

#endif

/* Where the marked ones of these blocks lie, in a column that has no others. */
VEC_INLINE uint64_t column_settle(uint64_t blocks, uint64_t marked) {
#ifdef QUAD_AVX2
    return _pext_u64(marked, blocks);
#else
    uint64_t cells = 0;
    for (uint64_t cell = 1; blocks != 0; blocks &= blocks - 1, cell *= 2) {
        cells |= (marked & blocks & -blocks) != 0 ? cell : 0;
    }
    return cells;
#endif
}

#endif
