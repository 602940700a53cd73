/* The shortlist of a layer: its states after gravity, and the groups in them. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_VIEW_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_VIEW_INC_H

#include "search/anneal/band/puzzle.inc.h"

/* A table with a column for each state. After the last state come four with no block and no value.
 */
typedef struct {
    Gravity gravity[BITS_WORDS];
    Row paths; /* each with its own index, so that it is a child's path but for the move */
    /* In these, the band's columns have closed up. */
    Row up[BITS_WORDS];     /* cells with the color of the one above, */
    Row across[BITS_WORDS]; /* of the one to the right, */
    Row touch_left;         /* and of their neighbor on a side */
    Row touch_right[BITS_WORDS];
    Row seeds[BITS_WORDS]; /* a cell or more of each group in the band that is still to be played */
} Shortlist;

enum { SHORTLIST_ROWS = sizeof(Shortlist) / sizeof(Row) };

/* Four states of the shortlist. */
typedef struct {
    Batch up, across;
    Batch touches[SIDES];
    Batch second, spare; /* the cells of those colors; only view_make sets them */
} View;

VEC_INLINE void shortlist_end(Shortlist *list, size_t count) {
    QUAD_AT(list->paths + count) = (Quad){0};
    EACH_WORD(w) {
        QUAD_AT(list->gravity[w].blocks + count) = QUAD_AT(list->seeds[w] + count) = (Quad){0};
    }
}

VEC_INLINE BandState shortlist_state(const Shortlist *list, size_t i) {
    BandState state = {.path = list->paths[i]};
    EACH_WORD(w) {
        state.blocks.words[w] = list->gravity[w].blocks[i];
    }
    return state;
}

/* The cells that hold a block, before columns close. */
VEC_INLINE void shortlist_standing(const Shortlist *list, size_t i, Batch standing) {
    EACH_WORD(w) {
        standing[w] = QUAD_OF(list->gravity[w].cells + i);
    }
}

/* Whether some empty column has a block to its right. */
VEC_INLINE bool gap_exists(const Batch standing) {
    Quad gaps = {0};
    EACH_WORD(w) {
        gaps |= batch_left(standing, w) & ~standing[w];
    }
    return quad_any(gaps & BITS_FLOOR);
}

/* One word of a mask: in the states in which this column is empty, it and all to its right. */
VEC_INLINE Quad gap_onward(const Batch standing, uint32_t column, uint32_t w) {
    const uint32_t word = bits_word_of(column);
    const Quad is_empty = (standing[word] >> bits_shift_of(column) & 1) - 1;
    return w < word ? (Quad){0} : w == word ? is_empty << bits_shift_of(column) : is_empty;
}

VEC_INLINE void gap_close(const Batch standing, Batch cells) {
    UNROLLED for (uint32_t x = BITS_COLUMNS - 1; x-- > 0;) {
        EACH_WORD(w) {
            cells[w] ^= (cells[w] ^ batch_left(cells, w)) & gap_onward(standing, x, w);
        }
    }
}

VEC_INLINE void gap_open(const Batch standing, Batch cells) {
    UNROLLED for (uint32_t x = 0; x < BITS_COLUMNS - 1; x++) {
        Batch moving;
        EACH_WORD(w) {
            moving[w] = cells[w] & gap_onward(standing, x, w);
            cells[w] = (cells[w] ^ moving[w]) | batch_right(moving, w);
        }
    }
}

VEC_INLINE void view_load(View *view, const Shortlist *list, size_t i) {
    EACH_WORD(w) {
        view->up[w] = QUAD_OF(list->up[w] + i);
        view->across[w] = QUAD_OF(list->across[w] + i);
        view->touches[SIDE_LEFT][w] = w == 0 ? QUAD_OF(list->touch_left + i) : (Quad){0};
        view->touches[SIDE_RIGHT][w] = QUAD_OF(list->touch_right[w] + i);
    }
}

VEC_INLINE Quad view_touching(const View *view, uint32_t w) {
    return view->touches[SIDE_LEFT][w] | view->touches[SIDE_RIGHT][w];
}

/* Adds neighbors of the same color. A carry runs up a whole column of one color. */
VEC_INLINE void view_grow(const View *view, Batch cells) {
    Batch leaving;
    EACH_WORD(w) {
        leaving[w] = cells[w] & view->across[w];
        cells[w] |= batch_right(leaving, w) | (batch_left(cells, w) & view->across[w]);
        cells[w] |= (((cells[w] & view->up[w]) + view->up[w]) ^ view->up[w]) |
                    (cells[w] >> 1 & view->up[w]);
    }
}

/* Grows the cells into whole groups. Three steps are enough for most, and take no branch. */
VEC_INLINE void view_flood(const View *view, Batch cells) {
    Batch added;
    view_grow(view, cells);
    view_grow(view, cells);
    do {
        memcpy(added, cells, sizeof added);
        view_grow(view, cells);
        EACH_WORD(w) {
            added[w] ^= cells[w];
        }
    } while (quad_any(batch_union(added)));
}

/* Where a color differs from that of a neighbor, or from a gathered one. */
typedef struct {
    Batch above, across, side[SIDES], gathered[BAND_GATHERED];
} Unlike;

VEC_INLINE void unlike_find(Unlike *unlike, const Puzzle *puzzle, const Shortlist *list, size_t i,
                            const Batch standing, bool has_gap) {
    const uint64_t *events[SIDES][QUAD];
    puzzle_events(puzzle, list->paths + i, SIDE_LEFT, events[SIDE_LEFT]);
    puzzle_events(puzzle, list->paths + i, SIDE_RIGHT, events[SIDE_RIGHT]);
    EACH_WORD(w) {
        unlike->above[w] = unlike->across[w] = unlike->side[0][w] = unlike->side[1][w] =
            unlike->gathered[0][w] = unlike->gathered[1][w] = (Quad){0};
    }
    for (size_t p = 0; p < puzzle->band->planes; p++) {
        Batch plane;
        EACH_WORD(w) {
            plane[w] = gravity_to_cells(&list->gravity[w], i, puzzle->planes[p].words[w]);
        }
        if (has_gap) {
            gap_close(standing, plane);
        }
        Quad left[2];
        Quad right[2];
        quad_gather_pair(events[SIDE_LEFT], EVENT_PLANES - 1 + p, left);
        quad_gather_pair(events[SIDE_RIGHT], EVENT_PLANES - 1 + p, right);
        EACH_WORD(w) {
            unlike->above[w] |= plane[w] ^ plane[w] >> 1;
            unlike->across[w] |= plane[w] ^ batch_left(plane, w);
            unlike->side[SIDE_LEFT][w] |= plane[w] ^ left[1];
            unlike->side[SIDE_RIGHT][w] |= plane[w] ^ right[1];
            unlike->gathered[0][w] |= plane[w] ^ puzzle->gathered[p][0];
            unlike->gathered[1][w] |= plane[w] ^ puzzle->gathered[p][1];
        }
    }
}

/* Fills in four states of the shortlist, whose gravity has settled. */
VEC_INLINE void view_make(View *view, const Puzzle *puzzle, Shortlist *list, size_t i) {
    Batch standing;
    Batch cells;
    Batch held;
    Unlike unlike;
    shortlist_standing(list, i, standing);
    const bool has_gap = puzzle->closes && gap_exists(standing);
    unlike_find(&unlike, puzzle, list, i, standing, has_gap);
    EACH_WORD(w) {
        cells[w] = standing[w];
        held[w] = gravity_to_cells(&list->gravity[w], i, puzzle->masks[MASK_HELD][w][0]);
    }
    if (has_gap) {
        gap_close(standing, cells);
        gap_close(standing, held);
    }
    EACH_WORD(w) {
        const Quad last_column = puzzle->closes
                                     ? quad_whole_columns(cells[w] ^ batch_left(cells, w))
                                     : puzzle->last_column[w];
        QUAD_AT(list->up[w] + i) = view->up[w] =
            cells[w] & ~unlike.above[w] & (BITS_ALL_ROWS >> 1) * BITS_FLOOR;
        QUAD_AT(list->across[w] + i) = view->across[w] = cells[w] & ~unlike.across[w];
        view->touches[SIDE_LEFT][w] =
            cells[w] & ~unlike.side[SIDE_LEFT][w] & (w == 0 ? BITS_ALL_ROWS : 0);
        QUAD_AT(list->touch_right[w] + i) = view->touches[SIDE_RIGHT][w] =
            cells[w] & ~unlike.side[SIDE_RIGHT][w] & last_column;
        view->second[w] = cells[w] & ~unlike.gathered[1][w];
        view->spare[w] = cells[w] & unlike.gathered[0][w] & unlike.gathered[1][w];
        QUAD_AT(list->seeds[w] + i) =
            (view->up[w] | view->across[w] | (cells[w] & puzzle->singles)) & ~held[w];
    }
    QUAD_AT(list->touch_left + i) = view->touches[SIDE_LEFT][0];
}

/* The rows in which the two sides meet in one color, once the band has closed. */
VEC_INLINE uint64_t sides_touching(const Puzzle *puzzle, BandState state) {
    if (bits_count(state.blocks) > 0 || !puzzle->closes) {
        return 0;
    }
    const uint64_t *left = puzzle->events[SIDE_LEFT][path_events(state.path, SIDE_LEFT)];
    const uint64_t *right = puzzle->events[SIDE_RIGHT][path_events(state.path, SIDE_RIGHT)];
    uint64_t cells = 0;
    uint64_t unlike = 0;
    for (uint32_t p = EVENT_PLANES; p < EVENT_PLANES + puzzle->band->planes; p++) {
        cells |= left[p];
        unlike |= left[p] ^ right[p];
    }
    return cells & ~unlike & BITS_ALL_ROWS;
}

#endif
