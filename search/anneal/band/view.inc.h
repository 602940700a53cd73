/* A band's state after gravity, and the groups in it. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_VIEW_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_VIEW_INC_H

#include "search/anneal/band/puzzle.inc.h"

typedef struct {
    Gravity gravity;
    Bits up, across;     /* cells with the color of the one above; of the one to the right */
    Bits touches[SIDES]; /* cells with the color of their neighbor on that side */
} View;

VEC_INLINE Bits bits_rows(uint64_t rows) {
    return bits_fill(bits_repeat(rows));
}

VEC_INLINE void view_make(View *view, const Puzzle *puzzle, uint32_t planes,
                          const BandState *state) {
    const Event *left = next_event(puzzle, state->path, SIDE_LEFT);
    const Event *right = next_event(puzzle, state->path, SIDE_RIGHT);
    const Gravity gravity = gravity_of(state->blocks, puzzle->closing);
    Bits unlike_above = {0};
    Bits unlike_across = {0};
    Bits unlike_left = {0};
    Bits unlike_right = {0};
    _Pragma("GCC unroll 3") for (uint32_t p = 0; p < planes; p++) {
        const Bits plane = gravity_to_cells(&gravity, puzzle->planes[p]);
        unlike_above |= plane ^ plane >> 1;
        unlike_across |= plane ^ bits_left(plane);
        unlike_left |= plane ^ bits_fill(left->planes[p]);
        unlike_right |= plane ^ bits_fill(right->planes[p]);
    }
    const Bits last_column = puzzle->closing == CLOSING_STAY
                                 ? puzzle->last_column
                                 : bits_standing(gravity.cells ^ bits_left(gravity.cells));
    view->gravity = gravity;
    view->up = gravity.cells & ~unlike_above & bits_rows(BITS_ALL_ROWS >> 1);
    view->across = gravity.cells & ~unlike_across;
    view->touches[SIDE_LEFT] = gravity.cells & ~unlike_left & bits_leftmost(1);
    view->touches[SIDE_RIGHT] = gravity.cells & ~unlike_right & last_column;
}

VEC_APART void view_make_any(View *view, const Puzzle *puzzle, const BandState *state) {
    view_make(view, puzzle, puzzle->band->planes, state);
}

VEC_INLINE Bits view_touching(const View *view) {
    return view->touches[SIDE_LEFT] | view->touches[SIDE_RIGHT];
}

/* The cells, and their neighbors of the same color. */
VEC_INLINE Bits view_spread(const View *view, Bits cells) {
    return cells | (cells & view->up) << 1 | (cells >> 1 & view->up) |
           bits_right(cells & view->across) | (bits_left(cells) & view->across);
}

/* The rows in which the two sides meet in one color, once the band has closed. */
VEC_INLINE uint64_t sides_touching(const Puzzle *puzzle, const BandState *state) {
    if (bits_any(state->blocks) || puzzle->closing == CLOSING_STAY) {
        return 0;
    }
    const uint64_t *left = next_event(puzzle, state->path, SIDE_LEFT)->planes;
    const uint64_t *right = next_event(puzzle, state->path, SIDE_RIGHT)->planes;
    uint64_t cells = 0;
    uint64_t unlike = 0;
    for (uint32_t p = 0; p < puzzle->band->planes; p++) {
        cells |= left[p];
        unlike |= left[p] ^ right[p];
    }
    return cells & ~unlike & BITS_ALL_ROWS;
}

/* False if no move is left that involves the band. */
VEC_INLINE bool view_may_have_move(const View *view, const Puzzle *puzzle, const BandState *state) {
    return bits_any((state->blocks & puzzle->singles) | view->up | view->across |
                    view_touching(view)) ||
           sides_touching(puzzle, state) != 0;
}

/* Many groups that grow together, so that no branch depends on the shape of one. */
typedef struct {
    Bits cells[BAND_MAX_WIDTH + 4], up[BAND_MAX_WIDTH + 4], across[BAND_MAX_WIDTH + 4];
} Floods;

VEC_INLINE void floods_set(Floods *floods, uint32_t i, const View *view, Bits seed) {
    floods->cells[i] = seed;
    floods->up[i] = view->up;
    floods->across[i] = view->across;
}

/* Every group takes `sure_steps`, which are enough for most. */
VEC_INLINE void floods_fill(Floods *floods, uint32_t count, uint32_t sure_steps) {
    batch_store(floods->cells + count, (Batch){0});
    for (uint32_t i = 0; i < count; i += BATCH_BITS) {
        const Batch up = batch_load(floods->up + i);
        const Batch across = batch_load(floods->across + i);
        Batch cells = batch_load(floods->cells + i);
        Batch before;
        UNROLLED for (uint32_t step = 0; step < sure_steps; step++) {
            cells = batch_grow(cells, up, across);
        }
        do {
            before = cells;
            cells = batch_grow(cells, up, across);
        } while (batch_any(cells ^ before));
        batch_store(floods->cells + i, cells);
    }
}

#endif
