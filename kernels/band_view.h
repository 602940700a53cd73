/* A band's state after gravity, and the groups in it. Include it after a Vec and a Gravity. */
#include "kernels/band.h"

typedef struct {
    Gravity gravity;
    uint64_t up, across;     /* cells with the color of the one above; of the one to the right */
    uint64_t over;           /* cells with the color of the one two rows up */
    uint64_t touches[SIDES]; /* cells with the color of their neighbor on that side */
    uint64_t last_column;    /* all 16 bits of the rightmost column that has a block */
} View;

VEC_INLINE const BandEvent *next_event(const Band *band, uint64_t key, Side side) {
    return &band->sides[side].events[band_events_played(key, side)];
}

VEC_INLINE void view_make(View *view, const Band *band, uint64_t key) {
    const BandEvent *left = next_event(band, key, SIDE_LEFT);
    const BandEvent *right = next_event(band, key, SIDE_RIGHT);
    const Gravity gravity = gravity_of(key & BAND_BLOCKS, true);
    uint64_t unlike_above = 0;
    uint64_t unlike_over = 0;
    uint64_t unlike_across = 0;
    uint64_t unlike_left = 0;
    uint64_t unlike_right = 0;
    UNROLLED for (uint32_t p = 0; p < BAND_PLANES; p++) {
        const uint64_t plane = gravity_to_cells(&gravity, band->planes[p]);
        unlike_above |= plane ^ plane >> 1;
        unlike_over |= plane ^ plane >> 2;
        unlike_across |= plane ^ plane >> BAND_ROWS;
        unlike_left |= plane ^ left->planes[p];
        unlike_right |= plane ^ right->planes[p];
    }
    const uint64_t floor = gravity.cells & BAND_EACH_COLUMN;
    view->gravity = gravity;
    view->up = gravity.cells & ~unlike_above & 0x7FFF * BAND_EACH_COLUMN;
    view->over = ~unlike_over & 0x3FFF * BAND_EACH_COLUMN;
    view->across = gravity.cells & ~unlike_across;
    view->last_column = (floor ^ floor >> BAND_ROWS) * 0xFFFF;
    view->touches[SIDE_LEFT] = gravity.cells & ~unlike_left & 0xFFFF;
    view->touches[SIDE_RIGHT] = gravity.cells & ~unlike_right & view->last_column;
}

VEC_INLINE uint64_t view_touching(const View *view) {
    return view->touches[SIDE_LEFT] | view->touches[SIDE_RIGHT];
}

/* The cells, and their neighbors of the same color. */
VEC_INLINE uint64_t view_spread(const View *view, uint64_t cells) {
    return cells | (cells & view->up) << 1 | (cells >> 1 & view->up) |
           (cells & view->across) << BAND_ROWS | (cells >> BAND_ROWS & view->across);
}

/* The rows in which the two sides meet in one color, once the band is empty. */
VEC_INLINE uint32_t sides_touching(const Band *band, uint64_t key) {
    const uint64_t *left = next_event(band, key, SIDE_LEFT)->planes;
    const uint64_t *right = next_event(band, key, SIDE_RIGHT)->planes;
    const uint64_t unlike = (left[0] ^ right[0]) | (left[1] ^ right[1]) | (left[2] ^ right[2]);
    return (key & BAND_BLOCKS) != 0 ? 0 : (uint16_t)((left[0] | left[1] | left[2]) & ~unlike);
}

/* Many groups that grow together, so that no branch depends on the shape of one. */
typedef struct {
    uint64_t cells[BAND_MAX_WIDTH + 4], up[BAND_MAX_WIDTH + 4], across[BAND_MAX_WIDTH + 4];
} Floods;

VEC_INLINE void floods_set(Floods *floods, uint32_t i, const View *view, uint64_t seed) {
    floods->cells[i] = seed;
    floods->up[i] = view->up;
    floods->across[i] = view->across;
}

VEC_INLINE Vec flood_step(Vec cells, Vec up, Vec across) {
    cells |= vec_up(cells & across, BAND_ROWS) | (vec_down(cells, BAND_ROWS) & across);
    /* A carry runs up a whole column of one color. */
    return cells | (vec_add(cells & up, up) ^ up) | (vec_down(cells, 1) & up);
}

/* Every group takes `sure_steps`, which are enough for most. */
VEC_INLINE void floods_fill(Floods *floods, uint32_t count, uint32_t sure_steps) {
    vec_store(floods->cells + count, vec_fill(0));
    for (uint32_t i = 0; i < count; i += VEC_WORDS) {
        const Vec up = vec_load(floods->up + i);
        const Vec across = vec_load(floods->across + i);
        Vec cells = vec_load(floods->cells + i);
        Vec before;
        UNROLLED for (uint32_t step = 0; step < sure_steps; step++) {
            cells = flood_step(cells, up, across);
        }
        do {
            before = cells;
            cells = flood_step(cells, up, across);
        } while (vec_any(cells ^ before));
        vec_store(floods->cells + i, cells);
    }
}
