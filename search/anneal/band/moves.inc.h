/* The moves of a shortlist's states: each side's next event, and the groups within the band. They
 * are found for four states at a time, listed, and then played one by one. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_MOVES_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_MOVES_INC_H

#include "search/anneal/band/layers.inc.h"

#define HASH_FACTOR UINT64_C(0x9E3779B97F4A7C15)

typedef struct {
    Puzzle puzzle;
    BandLayers layers;
    uint32_t layer;
    uint32_t count; /* of the shortlist's states */
    bool has_gap;   /* columns have closed in one of them */
    _Alignas(64) Shortlist list;
    /* The moves that are listed. The columns of their cells have not closed up. */
    Row cells[BITS_WORDS];
    uint16_t parents[BAND_MAX_WIDTH + QUAD];
} Expansion;

/* What playing a move reads of the band. It is a copy, so that it can stay in registers. */
typedef struct {
    const int32_t *values;
    uint64_t salt, noise;
    int64_t least_noise;
    size_t layer, stride;
    uint32_t min_group;
} PlayRules;

VEC_INLINE PlayRules play_rules(const Expansion *e) {
    const Band *band = e->puzzle.band;
    return (PlayRules){band->values.group,
                       band->salt | 1,
                       band->noise,
                       -(int64_t)band->noise - band->move_price,
                       e->layer,
                       e->layers.stride,
                       band->values.min_group};
}

VEC_INLINE bool path_is_early(const Puzzle *puzzle, Path path) {
    return (int)(path_events(path, SIDE_LEFT) < puzzle->early[SIDE_LEFT]) |
           (path_events(path, SIDE_RIGHT) < puzzle->early[SIDE_RIGHT]);
}

/* What the shaping costs a line that has these blocks left after the first color's group. */
VEC_INLINE int32_t shaping_cost(const Band *band, Bits blocks) {
    const uint32_t second = bits_count(bits_without(bits_read(band->masks[MASK_SECOND]), blocks));
    const uint32_t spare = bits_count(bits_and(bits_read(band->masks[MASK_SPARE]), blocks));
    return band->shaping.second * (int32_t)second + band->shaping.spare * (int32_t)spare -
           band->shaping.refund;
}

/* What noise, the price of a move and shaping add to the move that takes these blocks and events.
 * The noise is always the same for one group. */
VEC_INLINE int64_t play_extras(const Puzzle *puzzle, const PlayRules *rules, BandState parent,
                               Bits blocks, Path events) {
    const Path child = parent.path + events;
    const uint64_t hash =
        (bits_fold(blocks) ^ (child & events * UINT8_MAX) * HASH_FACTOR) * rules->salt;
    const int64_t extras = (int64_t)((hash >> 32) * rules->noise >> 31) + rules->least_noise;
    const bool may_end_shaping =
        ((events & 1) != 0 && path_events(child, SIDE_LEFT) == puzzle->early[SIDE_LEFT]) ||
        (events > 1 && path_events(child, SIDE_RIGHT) == puzzle->early[SIDE_RIGHT]);
    if (__builtin_expect(may_end_shaping, false) && !path_is_early(puzzle, child)) {
        return extras - shaping_cost(puzzle->band, bits_without(parent.blocks, blocks));
    }
    return extras;
}

/* Plays a listed move with these events, if it is large enough. Returns the layer that it has
 * filled, or else 0. */
VEC_INLINE size_t expansion_play(Expansion *e, const PlayRules *rules, size_t move, Path events,
                                 bool is_weighted) {
    const size_t i = e->parents[move];
    const BandState parent = shortlist_state(&e->list, i);
    Bits blocks;
    EACH_WORD(w) {
        blocks.words[w] = gravity_to_blocks(&e->list.gravity[w], i, e->cells[w][move]);
    }
    size_t size = puzzle_weigh(&e->puzzle, is_weighted, blocks);
    size_t layer = rules->layer + bits_count(blocks);
    UNROLLED for (Side side = SIDE_LEFT; side < SIDES; side++) {
        size += path_events(events, side) * e->puzzle.sizes[side][path_events(parent.path, side)];
        layer += path_events(events, side);
    }
    const int64_t gain =
        rules->values[size] + play_extras(&e->puzzle, rules, parent, blocks, events);
    const BandState child = {bits_without(parent.blocks, blocks),
                             parent.path + events + ((Path)gain << PATH_VALUE_SHIFT)};
    return layers_add(&e->layers, layer, rules->stride, child, size >= rules->min_group) ? layer
                                                                                         : 0;
}

/* Plays the listed moves. The inner loop calls nothing, so that all it needs stays in registers. */
VEC_INLINE void expansion_play_list(Expansion *e, size_t count, Path events, bool is_weighted) {
    const PlayRules rules = play_rules(e);
    for (size_t move = 0; move < count;) {
        size_t filled = 0;
        while (move < count && filled == 0) {
            filled = expansion_play(e, &rules, move++, events, is_weighted);
        }
        if (__builtin_expect(filled != 0, false)) {
            layers_thin(&e->layers, (uint32_t)filled);
        }
    }
}

VEC_APART void expansion_play_any(Expansion *e, size_t count, Path events) {
    expansion_play_list(e, count, events, e->puzzle.is_weighted);
}

/* The usual cases are compiled once more, with constants for the events and the weights. */
VEC_INLINE void expansion_play_usual(Expansion *e, size_t count, Path events) {
    if (e->puzzle.is_weighted) {
        expansion_play_any(e, count, events);
    } else {
        expansion_play_list(e, count, events, false);
    }
}

/* Adds a move for some of the four states from `i` on to a list of `count`, and returns its new
 * length. It may change `cells`. */
VEC_INLINE size_t expansion_list(Expansion *e, size_t count, size_t i, QuadMask states,
                                 Batch cells) {
    if (e->has_gap) {
        Batch standing;
        shortlist_standing(&e->list, i, standing);
        gap_open(standing, cells);
    }
    EACH_WORD(w) {
        quad_keep(e->cells[w] + count, (const uint64_t *)&cells[w], states);
    }
    quad_list(states, (uint32_t)i, e->parents + count);
    return count + word_count(states);
}

/* Adds the parts that these rows belong to. False if a row is no part of the event. */
VEC_INLINE bool event_reach(const BandEvent *event, uint64_t rows, uint64_t *reached) {
    for (uint32_t i = 0; i < event->part_count; i++) {
        *reached |= (rows & event->parts[i]) != 0 ? event->parts[i] : 0;
    }
    return (rows & ~*reached) == 0;
}

/* The rows in which the first state's cells touch this side. */
VEC_INLINE uint64_t view_rows_touching(const View *view, const Batch cells, Side side) {
    Quad touching = {0};
    EACH_WORD(w) {
        touching |= cells[w] & view->touches[side][w];
    }
    uint64_t rows = touching[0];
    UNROLLED for (uint32_t half = 32; half >= BITS_ROWS; half /= 2) {
        rows |= rows >> half;
    }
    return rows & BITS_ALL_ROWS;
}

/* Plays a state's event in the general case, in which a group may leave the band and come back, or
 * cross it. It is legal if it is the whole event, and no more, on each side that it reaches. One
 * that reaches both is found from the left. */
VEC_APART void expansion_join(Expansion *e, size_t i, Side side) {
    const BandState parent = shortlist_state(&e->list, i);
    const Timeline *sides = e->puzzle.band->sides;
    const BandEvent *left = &sides[SIDE_LEFT].events[path_events(parent.path, SIDE_LEFT)];
    const BandEvent *right = &sides[SIDE_RIGHT].events[path_events(parent.path, SIDE_RIGHT)];
    const uint64_t direct = sides_touching(&e->puzzle, parent);
    uint64_t on_left = side == SIDE_LEFT ? left->parts[0] : 0;
    uint64_t on_right = side == SIDE_RIGHT ? right->parts[0] : 0;
    Batch cells = {{0}};
    View view;
    view_load(&view, &e->list, i);
    for (;;) {
        EACH_WORD(w) {
            cells[w] |= (view.touches[SIDE_LEFT][w] & (Quad){on_left}) |
                        (view.touches[SIDE_RIGHT][w] & (Quad){on_right * BITS_FLOOR});
        }
        view_flood(&view, cells);
        const uint64_t to_left = view_rows_touching(&view, cells, SIDE_LEFT) | (on_right & direct);
        const uint64_t to_right = view_rows_touching(&view, cells, SIDE_RIGHT) | (on_left & direct);
        if (((to_left & ~on_left) | (to_right & ~on_right)) == 0) {
            break;
        }
        if ((side == SIDE_RIGHT && to_left != 0) || !event_reach(left, to_left, &on_left) ||
            !event_reach(right, to_right, &on_right)) {
            return;
        }
    }
    if ((on_left == 0 || on_left == left->cells) && (on_right == 0 || on_right == right->cells)) {
        expansion_play_any(e, expansion_list(e, 0, i, 1, cells),
                           path_of_events(on_left != 0, on_right != 0));
    }
}

VEC_INLINE void expansion_events(Expansion *e, Side side) {
    uint16_t joining[BAND_MAX_WIDTH + QUAD];
    size_t joining_count = 0;
    size_t count = 0;
    for (size_t i = 0; i < e->count; i += QUAD) {
        const uint64_t *events[QUAD];
        Quad own[2]; /* the event's cells, and their first part */
        Quad other[2] = {{0}};
        puzzle_events(&e->puzzle, e->list.paths + i, side, events);
        quad_gather_pair(events, EVENT_CELLS, own);
        if (side == SIDE_LEFT) {
            puzzle_events(&e->puzzle, e->list.paths + i, SIDE_RIGHT, events);
            quad_gather_pair(events, EVENT_CELLS, other);
        }
        View view;
        Batch cells;
        view_load(&view, &e->list, i);
        EACH_WORD(w) {
            cells[w] = view.touches[side][w] & own[1];
        }
        view_flood(&view, cells);
        Quad back = {0};
        Quad beyond = {0};
        Quad blocks = {0};
        EACH_WORD(w) {
            back |= cells[w] & view.touches[side][w] & ~own[1];
            beyond |= cells[w] & view.touches[side == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT][w];
            blocks |= QUAD_OF(e->list.gravity[w].blocks + i);
        }
        const QuadMask clean = quad_first(e->count - (uint32_t)i) &
                               quad_signs(~quad_where_zero(own[0]) &
                                          quad_where_zero((back & ~own[0]) | (beyond & ~other[0])));
        const QuadMask simple =
            quad_signs(~quad_where_zero(blocks) & quad_where_zero(back | beyond));
        count = expansion_list(e, count, i, clean & simple & quad_empty(own[0] ^ own[1]), cells);
        quad_list(clean & ~simple, (uint32_t)i, joining + joining_count);
        joining_count += word_count(clean & ~simple);
    }
    expansion_play_usual(e, count, path_of_events(side == SIDE_LEFT, side == SIDE_RIGHT));
    for (size_t i = 0; i < joining_count; i++) {
        expansion_join(e, joining[i], side);
    }
}

/* Takes the seeds from the cells that plainly belong to an event's group, and queues all states. */
VEC_INLINE size_t expansion_queue(Expansion *e, uint16_t *queue) {
    size_t end = 0;
    for (size_t i = 0; i < e->count; i += QUAD) {
        View view;
        Batch touching;
        view_load(&view, &e->list, i);
        EACH_WORD(w) {
            touching[w] = view_touching(&view, w);
        }
        view_grow(&view, touching);
        EACH_WORD(w) {
            QUAD_AT(e->list.seeds[w] + i) &= ~touching[w];
        }
        queue[end++] = (uint16_t)i;
    }
    return end;
}

/* The states wait in a queue, in fours. At its turn, each finds one group, if it has one left. */
VEC_APART void expansion_groups(Expansion *e) {
    uint16_t queue[BAND_MAX_WIDTH / QUAD];
    for (size_t turn = 0, end = expansion_queue(e, queue); turn < end;) {
        size_t count = 0;
        for (; turn < end && count <= BAND_MAX_WIDTH - QUAD; turn++) {
            const size_t i = queue[turn % COUNT_OF(queue)];
            View view;
            Batch seeds;
            Batch cells;
            Quad earlier = {0};
            view_load(&view, &e->list, i);
            EACH_WORD(w) {
                seeds[w] = QUAD_OF(e->list.seeds[w] + i);
                cells[w] = seeds[w] & -seeds[w] & (w == 0 ? ~earlier : quad_where_zero(earlier));
                earlier |= seeds[w];
            }
            view_flood(&view, cells);
            Quad touching = {0};
            EACH_WORD(w) {
                QUAD_AT(e->list.seeds[w] + i) = seeds[w] &= ~cells[w];
                touching |= cells[w] & view_touching(&view, w);
            }
            queue[end % COUNT_OF(queue)] = (uint16_t)i;
            end += quad_any(batch_union(seeds));
            count = expansion_list(
                e, count, i, quad_signs(quad_where_zero(touching) & ~quad_where_zero(earlier)),
                cells);
        }
        expansion_play_usual(e, count, 0);
    }
}

VEC_APART void expansion_left(Expansion *e) {
    expansion_events(e, SIDE_LEFT);
}

VEC_APART void expansion_right(Expansion *e) {
    expansion_events(e, SIDE_RIGHT);
}

#endif
