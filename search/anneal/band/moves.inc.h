/* The moves of a band's states: each side's next event, and the groups within the band. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_MOVES_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_MOVES_INC_H

#include "search/anneal/band/rank.inc.h"

/* A state that may be expanded. */
typedef struct {
    View view;
    BandState state; /* with its own index: its path is a child's, but for the move */
    Bits seeds;      /* a cell or more of each group within the band that is still to be played */
} Parent;

typedef struct {
    const Puzzle *puzzle;
    PuzzleKind kind;
    BandLayers *layers;
    Floods *floods;
    uint32_t layer;
    /* Copies from the band, which the compiler can keep in registers. */
    const int32_t *values;
    uint32_t min_group, noise;
    int64_t least_noise;
    uint64_t salt;
} BandExpansion;

VEC_INLINE int32_t path_is_early(const Puzzle *puzzle, Path path) {
    return (int32_t)next_event(puzzle, path, SIDE_LEFT)->is_early |
           next_event(puzzle, path, SIDE_RIGHT)->is_early;
}

/* Of the move from one state to another. */
VEC_INLINE int32_t shaping_cost(const Puzzle *puzzle, const BandState *from, const BandState *to) {
    const BandShaping *shaping = &puzzle->band->shaping;
    const int32_t was_early = path_is_early(puzzle, from->path);
    return was_early * shaping->second *
               count_of((from->blocks ^ to->blocks) & puzzle->masks[MASK_SECOND]) +
           (was_early - path_is_early(puzzle, to->path)) *
               (shaping->spare * count_of(to->blocks & puzzle->masks[MASK_SPARE]) -
                shaping->refund);
}

/* The noise on a group, less a move's price. It is always the same for these blocks and events. */
VEC_INLINE int64_t expansion_noise(const BandExpansion *e, Bits blocks, uint64_t events) {
    uint64_t hash = (bits_fold(blocks) ^ events ^ e->salt) * HASH_FACTOR;
    hash = (hash ^ hash >> 32) * HASH_FACTOR;
    return (int64_t)((hash >> 32) * e->noise >> 31) + e->least_noise;
}

/* Plays the group of these cells and these sides' next events, if it is legal and large enough. */
VEC_INLINE void expansion_play(const BandExpansion *e, const Parent *parent, Bits cells,
                               bool with_left, bool with_right, bool is_legal) {
    const Bits blocks = gravity_to_blocks(&parent->view.gravity, cells);
    const Event *left = next_event(e->puzzle, parent->state.path, SIDE_LEFT);
    const Event *right = next_event(e->puzzle, parent->state.path, SIDE_RIGHT);
    BandState child = {parent->state.blocks ^ blocks,
                       parent->state.path + path_of_events(with_left, with_right)};
    const uint32_t size = puzzle_weigh(e->puzzle, e->kind, blocks) + (with_left ? left->size : 0) +
                          (with_right ? right->size : 0);
    const uint64_t events = (with_left ? left->name : 0) ^ (with_right ? right->name : 0);
    int64_t gain = e->values[size] + expansion_noise(e, blocks, events);
    if (e->kind.is_shaped) {
        gain -= shaping_cost(e->puzzle, &parent->state, &child);
    }
    child.path += (Path)gain << 32;
    layers_add(e->layers, e->layer + bits_count(blocks) + with_left + with_right, child,
               is_legal & (size >= e->min_group));
}

/* Adds the parts that these rows belong to. False if a row is no part of the event. */
VEC_INLINE bool event_reach(const BandEvent *event, uint64_t rows, uint64_t *reached) {
    for (uint32_t i = 0; i < event->part_count; i++) {
        *reached |= (rows & event->parts[i]) != 0 ? event->parts[i] : 0;
    }
    return (rows & ~*reached) == 0;
}

/* The general case, in which a group may leave the band and come back, or cross it. It is legal
 * if it is the whole event, and no more, on each side that it reaches. One that reaches both is
 * found from the left. `start` has the cells that the side's first part reaches. */
VEC_APART void expansion_join(const BandExpansion *e, const Parent *parent, Side side,
                              const Bits *start) {
    const View *view = &parent->view;
    const Timeline *sides = e->puzzle->band->sides;
    const BandEvent *left = &sides[SIDE_LEFT].events[path_events(parent->state.path, SIDE_LEFT)];
    const BandEvent *right = &sides[SIDE_RIGHT].events[path_events(parent->state.path, SIDE_RIGHT)];
    const uint64_t direct = sides_touching(e->puzzle, &parent->state);
    uint64_t on_left = side == SIDE_LEFT && left->cells != 0 ? left->parts[0] : 0;
    uint64_t on_right = side == SIDE_RIGHT && right->cells != 0 ? right->parts[0] : 0;
    Bits cells = *start;
    for (;;) {
        const Bits edge = cells & view->touches[SIDE_RIGHT];
        const uint64_t to_left =
            bits_column(cells & view->touches[SIDE_LEFT], 0) | (on_right & direct);
        uint64_t to_right = on_left & direct;
        UNROLLED for (uint32_t x = 0; x < BITS_COLUMNS; x++) {
            to_right |= bits_column(edge, x);
        }
        if (((to_left & ~on_left) | (to_right & ~on_right)) == 0) {
            break;
        }
        if ((side == SIDE_RIGHT && to_left != 0) || !event_reach(left, to_left, &on_left) ||
            !event_reach(right, to_right, &on_right)) {
            return;
        }
        Bits before = cells;
        cells |= (view->touches[SIDE_LEFT] & bits_rows(on_left)) |
                 (view->touches[SIDE_RIGHT] & bits_rows(on_right));
        while (bits_any(before ^ cells)) {
            before = cells;
            cells = view_spread(view, view_spread(view, cells));
        }
    }
    expansion_play(e, parent, cells, on_left != 0, on_right != 0,
                   (on_left == 0 || on_left == left->cells) &&
                       (on_right == 0 || on_right == right->cells));
}

VEC_INLINE void expansion_events(const BandExpansion *e, Parent *const *parents, uint32_t count,
                                 Side side) {
    for (uint32_t i = 0; i < count; i++) {
        const View *view = &parents[i]->view;
        const Event *event = next_event(e->puzzle, parents[i]->state.path, side);
        floods_set(e->floods, i, view, view->touches[side] & bits_fill(event->first_part));
    }
    floods_fill(e->floods, count, 2);
    const Side other = side == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT;
    for (uint32_t i = 0; i < count; i++) {
        const Parent *parent = parents[i];
        const Event *event = next_event(e->puzzle, parent->state.path, side);
        const Bits cells = e->floods->cells[i];
        const Bits back = cells & parent->view.touches[side] & ~bits_fill(event->first_part);
        const Bits beyond = cells & parent->view.touches[other];
        const uint64_t may_cross =
            side == SIDE_LEFT ? next_event(e->puzzle, parent->state.path, other)->cells : 0;
        const bool is_clean =
            !bits_any((back & ~bits_fill(event->cells)) | (beyond & ~bits_fill(may_cross)));
        if (is_clean & ((int)bits_any(back | beyond) | !bits_any(parent->view.gravity.cells))) {
            expansion_join(e, parent, side, &e->floods->cells[i]);
        } else {
            expansion_play(e, parent, cells, side == SIDE_LEFT, side == SIDE_RIGHT,
                           is_clean & (event->first_part == event->cells));
        }
    }
}

/* Plays one group of every parent that has one left, until none has. It reorders `parents`. */
VEC_INLINE void expansion_groups(const BandExpansion *e, Parent **parents, uint32_t count) {
    const Bits singles = bits_rows(bits_any(e->puzzle->singles) ? BITS_ALL_ROWS : 0);
    uint32_t active = 0;
    for (uint32_t i = 0; i < count; i++) {
        Parent *parent = parents[i];
        const View *view = &parent->view;
        const Bits seeds = (view->up | view->across | (view->gravity.cells & singles)) &
                           ~view_spread(view, view_touching(view)) &
                           ~gravity_to_cells(&view->gravity, e->puzzle->masks[MASK_HELD]);
        parent->seeds = seeds;
        floods_set(e->floods, active, view, bits_first(seeds));
        parents[active] = parent;
        active += bits_any(seeds);
    }
    while (active > 0) {
        floods_fill(e->floods, active, 2);
        count = active;
        active = 0;
        for (uint32_t i = 0; i < count; i++) {
            Parent *parent = parents[i];
            const Bits cells = e->floods->cells[i];
            const Bits seeds = parent->seeds & ~cells;
            expansion_play(e, parent, cells, false, false,
                           !bits_any(cells & view_touching(&parent->view)));
            parent->seeds = seeds;
            floods_set(e->floods, active, &parent->view, bits_first(seeds));
            parents[active] = parent;
            active += bits_any(seeds);
        }
    }
}

#endif
