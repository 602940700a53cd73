/* The band kernel in plain C. */
#include "kernels/band.h"

#define LANE_BITS 64
#include "kernels/vec_portable.h"

enum { GRAVITY_FALLS = 4 };

/* How a band's blocks settle: each falls by 1, 2, 4 and 8 rows or not, and then columns close. */
typedef struct {
    uint64_t blocks, cells;
    uint64_t falling[GRAVITY_FALLS]; /* where those blocks are just before that fall */
    uint64_t staying;                /* the columns that are left of any gap */
    uint32_t gap;                    /* in bits */
} Gravity;

/* Whether each row has an odd number of set bits at or below it. */
static inline uint64_t gravity_parity(uint64_t bits) {
    bits ^= bits << 1 & 0xFFFE * BAND_EACH_COLUMN;
    bits ^= bits << 2 & 0xFFFC * BAND_EACH_COLUMN;
    bits ^= bits << 4 & 0xFFF0 * BAND_EACH_COLUMN;
    return bits ^ (bits << 8 & 0xFF00 * BAND_EACH_COLUMN);
}

static inline uint64_t gravity_close(const Gravity *gravity, uint64_t cells) {
    return (cells & gravity->staying) | (cells & ~gravity->staying) >> gravity->gap;
}

static inline Gravity gravity_of(uint64_t blocks, bool closes) {
    Gravity gravity = {.blocks = blocks};
    uint64_t holes = ~blocks & BAND_BLOCKS;
    for (uint32_t fall = 0; fall < GRAVITY_FALLS; fall++) {
        const uint64_t odd = gravity_parity(holes);
        gravity.falling[fall] = odd & blocks;
        blocks = (blocks & ~odd) | (blocks & odd) >> (1 << fall);
        holes &= ~odd;
    }
    gravity.staying = (blocks & 1) * 0xFFFF;
    if (closes) {
        gravity.gap = BAND_ROWS * (uint32_t)((~blocks & 1) + (~blocks >> BAND_ROWS & 1));
    }
    gravity.cells = gravity_close(&gravity, blocks);
    return gravity;
}

static inline uint64_t gravity_to_cells(const Gravity *gravity, uint64_t blocks) {
    blocks &= gravity->blocks;
    for (uint32_t fall = 0; fall < GRAVITY_FALLS; fall++) {
        const uint64_t falling = blocks & gravity->falling[fall];
        blocks = (blocks ^ falling) | falling >> (1 << fall);
    }
    return gravity_close(gravity, blocks);
}

static inline uint64_t gravity_to_blocks(const Gravity *gravity, uint64_t cells) {
    cells = (cells & gravity->staying) | (cells & ~gravity->staying) << gravity->gap;
    for (uint32_t fall = GRAVITY_FALLS; fall-- > 0;) {
        const uint64_t fallen = cells & gravity->falling[fall] >> (1 << fall);
        cells = (cells ^ fallen) | fallen << (1 << fall);
    }
    return cells;
}

#include "kernels/band_search.h"

const BandKernel band_portable_kernel = {search_solve};
