/* A beam search over a band's states. Each stage is one loop over a layer, four states at a time
 * and with hardly a branch. This template defines search_solve, and bits.inc.h lists its
 * parameters. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_SEARCH_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_SEARCH_INC_H

#include "search/anneal/band/moves.inc.h"

typedef struct {
    Expansion expansion;
    int32_t ranks[BAND_MAX_WIDTH + RANKS_LANES]; /* of the shortlist */
    Path best_path; /* the best ending's value and its state's index; 0 before there is one */
    _Alignas(64) Path states[];
} BandSearch;

_Static_assert(sizeof(BandSearch) <= BAND_FIXED_BYTES(BITS_ROWS) &&
                   sizeof(BandState) <= BAND_STATE_BYTES(BITS_ROWS),
               "band_memory has room for a search");

/* Puts the best states of the present layer on the shortlist, by their blocks alone. */
VEC_APART void search_shortlist(BandSearch *search) {
    Expansion *e = &search->expansion;
    BandLayers *layers = &e->layers;
    const int32_t floor = layers_rank(layers, e->layer, e->puzzle.band->shortlist);
    const Path *paths = layers_first(layers, e->layer);
    const size_t count = (size_t)(layers->filled[e->layer].end - paths);
    const size_t stride = layers->stride;
    Quad index = ((Quad){0, 1, 2, 3} + (size_t)(paths - layers->paths)) << PATH_INDEX_SHIFT;
    size_t kept = 0;
    for (size_t i = 0; i < count; i += QUAD, index += QUAD << PATH_INDEX_SHIFT) {
        const QuadMask mask = ranks_above(layers->ranks + i, floor);
        const Quad own = (QUAD_OF(paths + i) & ~PATH_INDEX) | index;
        quad_keep(e->list.paths + kept, (const uint64_t *)&own, mask);
        EACH_WORD(w) {
            quad_keep(e->list.gravity[w].blocks + kept, paths + i + (w + 1) * stride, mask);
        }
        ranks_keep(search->ranks + kept, layers->ranks + i, mask);
        kept += word_count(mask);
    }
    shortlist_end(&e->list, kept);
    e->count = (uint32_t)kept;
}

/* Fills in the shortlist, and adds to its ranks what gravity shows. */
VEC_APART void search_view(BandSearch *search) {
    Expansion *e = &search->expansion;
    const RankWeights weights = rank_weights(&e->puzzle);
    const size_t count = e->count;
    for (size_t i = 0; i < count; i += QUAD) {
        EACH_WORD(w) {
            gravity_settle(&e->list.gravity[w], i);
        }
    }
    for (size_t i = 0; i < count; i += QUAD) {
        View view;
        view_make(&view, &e->puzzle, &e->list, i);
        *(QuadRanks *)(search->ranks + i) += rank_cells(&weights, &view);
    }
}

/* Leaves only the best states on the shortlist. */
VEC_APART void search_choose(BandSearch *search) {
    Expansion *e = &search->expansion;
    const Band *band = e->puzzle.band;
    const size_t count = e->count;
    const int32_t floor = ranks_floor(search->ranks, count,
                                      band->parameters->anneal_threshold * BAND_POINT, band->width);
    uint64_t *table = (uint64_t *)&e->list;
    size_t kept = 0;
    for (size_t i = 0; i < count; i += QUAD) {
        const QuadMask mask = ranks_above(search->ranks + i, floor);
        UNROLLED for (size_t row = 0; row < SHORTLIST_ROWS * COUNT_OF(e->list.paths);
                      row += COUNT_OF(e->list.paths)) {
            quad_keep(table + row + kept, table + row + i, mask);
        }
        kept += word_count(mask);
    }
    shortlist_end(&e->list, kept);
    e->count = (uint32_t)kept;
}

/* A state that has played all events may end the line. Notes too whether any has a gap. */
VEC_APART void search_survey(BandSearch *search) {
    Expansion *e = &search->expansion;
    const Timeline *sides = e->puzzle.band->sides;
    const Path all_events = path_of_events(sides[SIDE_LEFT].count, sides[SIDE_RIGHT].count);
    bool has_gap = false;
    for (uint32_t i = 0; i < e->count; i += QUAD) {
        Batch standing;
        shortlist_standing(&e->list, i, standing);
        has_gap |= gap_exists(standing);
        QuadMask ending = quad_empty((QUAD_OF(e->list.paths + i) ^ all_events) & PATH_EVENTS);
        for (ending &= quad_first(e->count - i); ending != 0; ending &= ending - 1) {
            const BandState state = shortlist_state(&e->list, i + word_lowest(ending));
            const Path path =
                state.path + ((Path)puzzle_ending(&e->puzzle, state.blocks) << PATH_VALUE_SHIFT);
            search->best_path = MAX(search->best_path, path);
        }
    }
    e->has_gap = has_gap && e->puzzle.closes;
}

/* Fills in the move from a state to its child, and returns its play_extras. */
VEC_INLINE int32_t search_read_move(const Expansion *e, BandState parent, BandState child,
                                    BandMove *move) {
    const PlayRules rules = play_rules(e);
    const Bits blocks = bits_without(parent.blocks, child.blocks);
    const Path events = (child.path - parent.path) & PATH_EVENTS;
    for (uint32_t x = 0; x < BAND_MAX_COLUMNS; x++) {
        move->blocks[x] = bits_column(blocks, x);
        move->cells[x] = column_settle(bits_column(parent.blocks, x), move->blocks[x]);
    }
    move->size = puzzle_weigh(&e->puzzle, e->puzzle.is_weighted, blocks);
    move->has_event[SIDE_LEFT] = path_events(events, SIDE_LEFT) != 0;
    move->has_event[SIDE_RIGHT] = path_events(events, SIDE_RIGHT) != 0;
    return (int32_t)play_extras(&e->puzzle, &rules, parent, blocks, events);
}

/* Follows the best path back to the start, and returns its value as BandResult has it. */
VEC_APART int32_t search_trace(const BandSearch *search, BandLine *line) {
    const Expansion *e = &search->expansion;
    const Band *band = e->puzzle.band;
    const size_t start = (size_t)e->puzzle.start_layer * e->layers.room;
    for (line->count = 0; line->count < band->settled; line->count++) {
        line->moves[line->count] = band->incumbent->moves[line->count];
    }
    for (size_t i = path_index(search->best_path); i != start; i = path_index(e->layers.paths[i])) {
        line->count++;
    }
    int32_t value = (int32_t)(search->best_path >> PATH_VALUE_SHIFT) - PATH_ZERO;
    BandState state = layers_state(&e->layers, path_index(search->best_path));
    for (uint32_t i = line->count; i-- > band->settled;) {
        const BandState parent = layers_state(&e->layers, path_index(state.path));
        value -= search_read_move(e, parent, state, &line->moves[i]);
        state = parent;
    }
    return value;
}

/* False if the best line leaves no move that involves the band. */
VEC_INLINE bool search_may_go_on(BandSearch *search) {
    Expansion *e = &search->expansion;
    Shortlist *list = &e->list;
    const BandState end = layers_state(&e->layers, path_index(search->best_path));
    shortlist_end(list, 0);
    list->paths[0] = end.path;
    EACH_WORD(w) {
        list->gravity[w].blocks[0] = end.blocks.words[w];
    }
    e->count = 1;
    search_view(search);
    uint64_t moves = list->touch_left[0] | sides_touching(&e->puzzle, end);
    EACH_WORD(w) {
        moves |= (end.blocks.words[w] & e->puzzle.singles[0]) | list->up[w][0] |
                 list->across[w][0] | list->touch_right[w][0];
    }
    return moves != 0;
}

VEC_TARGET static BandResult search_solve(const Band *band, BandSpace space, BandLine *line) {
    BandSearch *search = space.memory;
    Expansion *e = &search->expansion;
    puzzle_read(&e->puzzle, band);
    const uint32_t depth = puzzle_depth(&e->puzzle);
    const size_t states = (space.bytes - BAND_FIXED_BYTES(BITS_ROWS)) / BAND_STATE_BYTES(BITS_ROWS);
    layers_clear(&e->layers, &e->puzzle, search->states,
                 (uint32_t)MIN(band_layer_room(band->width), MIN(states, BAND_MAX_STATES) / depth));
    layers_add(&e->layers, e->puzzle.start_layer, e->layers.stride, e->puzzle.start, true);
    search->best_path = 0;
    BandResult result = {.is_found = false};
    for (e->layer = e->puzzle.start_layer; e->layer < depth; e->layer++) {
        if (e->layers.filled[e->layer].end != layers_first(&e->layers, e->layer)) {
            search_shortlist(search);
            search_view(search);
            search_choose(search);
            search_survey(search);
            expansion_left(e);
            expansion_right(e);
            expansion_groups(e);
            result.states += e->count;
        }
    }
    if (search->best_path != 0) {
        result.is_found = true;
        result.may_go_on = search_may_go_on(search);
        result.value = search_trace(search, line);
    }
    return result;
}

#endif
