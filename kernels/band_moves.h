/* The moves of a band's states: each side's next event, and the groups within the band. */
#include "kernels/band_layers.h"
#include "kernels/band_rank.h"

/* A state that may be expanded. */
typedef struct {
    View view;
    uint64_t key;
    uint64_t path;  /* its value and its own index: a child's path, but for the move's value */
    uint64_t seeds; /* a cell or more of each group within the band that is still to be played */
} Parent;

typedef struct {
    const Band *band;
    Layers *layers;
    Floods *floods;
    uint32_t layer;
    /* Copies from the band, which the compiler can keep in registers. */
    const int32_t *values;
    uint32_t min_group, noise;
    uint64_t salt;
} Expansion;

/* Plays the group of these cells and these sides' next events, if it is legal and large enough. */
VEC_INLINE void expansion_play(const Expansion *e, const Parent *parent, uint64_t cells,
                               bool with_left, bool with_right, bool is_legal) {
    const uint64_t blocks = gravity_to_blocks(&parent->view.gravity, cells);
    const uint64_t events =
        with_left * band_event_key(SIDE_LEFT) + with_right * band_event_key(SIDE_RIGHT);
    const uint64_t key = (parent->key ^ blocks) + events;
    const uint32_t inside = word_count(cells);
    const uint32_t size = inside +
                          (with_left ? next_event(e->band, parent->key, SIDE_LEFT)->size : 0) +
                          (with_right ? next_event(e->band, parent->key, SIDE_RIGHT)->size : 0);
    uint64_t hash = ((blocks | (key & events * 0xFF)) ^ e->salt) * HASH_FACTOR;
    hash = (hash ^ hash >> 32) * HASH_FACTOR;
    const int64_t gain = e->values[size] + (int64_t)((hash >> 32) * e->noise >> 31) - e->noise;
    const State child = {key, parent->path + ((uint64_t)gain << 32)};
    layers_add(e->layers, e->layer + inside + with_left + with_right, child,
               is_legal & (size >= e->min_group));
}

/* Adds the parts that these rows belong to. False if a row is no part of the event. */
VEC_INLINE bool event_reach(const BandEvent *event, uint32_t rows, uint32_t *reached) {
    for (uint32_t i = 0; i < event->part_count; i++) {
        *reached |= (rows & event->parts[i]) != 0 ? event->parts[i] : 0U;
    }
    return (rows & ~*reached) == 0;
}

/* The general case, in which a group may leave the band and come back, or cross it. It is legal
 * if it is the whole event, and no more, on each side that it reaches. One that reaches both is
 * found from the left. */
VEC_TARGET static void expansion_join(const Expansion *e, const Parent *parent, Side side) {
    const View *view = &parent->view;
    const BandEvent *left = next_event(e->band, parent->key, SIDE_LEFT);
    const BandEvent *right = next_event(e->band, parent->key, SIDE_RIGHT);
    const uint32_t direct = sides_touching(e->band, parent->key);
    uint32_t on_left = side == SIDE_LEFT ? (uint16_t)left->first_part : 0U;
    uint32_t on_right = side == SIDE_RIGHT ? (uint16_t)right->first_part : 0U;
    uint64_t cells = 0;
    for (;;) {
        cells |= (view->touches[SIDE_LEFT] & on_left) |
                 (view->touches[SIDE_RIGHT] & on_right * BAND_EACH_COLUMN);
        for (uint64_t before = 0; before != cells;) {
            before = cells;
            cells = view_spread(view, view_spread(view, cells));
        }
        const uint64_t edge = cells & view->touches[SIDE_RIGHT];
        const uint32_t to_left = (uint16_t)(cells & view->touches[SIDE_LEFT]) | (on_right & direct);
        const uint32_t to_right = (uint16_t)(edge | edge >> 16 | edge >> 32) | (on_left & direct);
        if (((to_left & ~on_left) | (to_right & ~on_right)) == 0) {
            break;
        }
        if ((side == SIDE_RIGHT && to_left != 0) || !event_reach(left, to_left, &on_left) ||
            !event_reach(right, to_right, &on_right)) {
            return;
        }
    }
    expansion_play(e, parent, cells, on_left != 0, on_right != 0,
                   (on_left == 0 || on_left == (uint16_t)left->cells) &&
                       (on_right == 0 || on_right == (uint16_t)right->cells));
}

VEC_INLINE void expansion_events(const Expansion *e, Parent *const *parents, uint32_t count,
                                 Side side) {
    for (uint32_t i = 0; i < count; i++) {
        const View *view = &parents[i]->view;
        const BandEvent *event = next_event(e->band, parents[i]->key, side);
        floods_set(e->floods, i, view, view->touches[side] & event->first_part);
    }
    floods_fill(e->floods, count, 2);
    const Side other = side == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT;
    for (uint32_t i = 0; i < count; i++) {
        const Parent *parent = parents[i];
        const BandEvent *event = next_event(e->band, parent->key, side);
        const uint64_t cells = e->floods->cells[i];
        const uint64_t back = cells & parent->view.touches[side] & ~event->first_part;
        const uint64_t beyond = cells & parent->view.touches[other];
        const uint64_t may_cross =
            side == SIDE_LEFT ? next_event(e->band, parent->key, other)->cells : 0;
        const bool is_clean = ((back & ~event->cells) | (beyond & ~may_cross)) == 0;
        if (is_clean & (((back | beyond) != 0) | (parent->view.gravity.cells == 0))) {
            expansion_join(e, parent, side);
        } else {
            expansion_play(e, parent, cells, side == SIDE_LEFT, side == SIDE_RIGHT,
                           is_clean & (event->first_part == event->cells));
        }
    }
}

/* Plays one group of every parent that has one left, until none has. It reorders `parents`. */
VEC_INLINE void expansion_groups(const Expansion *e, Parent **parents, uint32_t count) {
    const uint64_t singles = e->min_group == 1 ? UINT64_MAX : 0;
    uint32_t active = 0;
    for (uint32_t i = 0; i < count; i++) {
        Parent *parent = parents[i];
        const View *view = &parent->view;
        const uint64_t seeds = (view->up | view->across | (view->gravity.cells & singles)) &
                               ~view_spread(view, view_touching(view)) &
                               ~gravity_to_cells(&view->gravity, e->band->held);
        parent->seeds = seeds;
        floods_set(e->floods, active, view, seeds & -seeds);
        parents[active] = parent;
        active += seeds != 0;
    }
    while (active > 0) {
        floods_fill(e->floods, active, 2);
        count = active;
        active = 0;
        for (uint32_t i = 0; i < count; i++) {
            Parent *parent = parents[i];
            const uint64_t cells = e->floods->cells[i];
            const uint64_t seeds = parent->seeds & ~cells;
            expansion_play(e, parent, cells, false, false,
                           (cells & view_touching(&parent->view)) == 0);
            parent->seeds = seeds;
            floods_set(e->floods, active, &parent->view, seeds & -seeds);
            parents[active] = parent;
            active += seeds != 0;
        }
    }
}
