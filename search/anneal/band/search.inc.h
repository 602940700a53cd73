/* A beam search over a band's states. Each stage is one loop over a layer, with hardly a branch.
 * This template defines search_solve, and bits.inc.h lists its parameters. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_SEARCH_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_SEARCH_INC_H

#include "search/anneal/band/moves.inc.h"

enum {
    SEARCH_FAVOR = 1 << 29, /* lifts the incumbent's rank above all others */
};

typedef struct {
    Puzzle puzzle;
    BandLayers layers;
    Floods floods;
    int32_t ranks[LAYER_MOST + RANKS_LANES];
    uint16_t chosen[LAYER_MOST];
    Parent shortlist[BAND_MAX_WIDTH];
    int32_t shortlist_ranks[BAND_MAX_WIDTH + RANKS_LANES];
    Parent *parents[BAND_MAX_WIDTH];
    Path best_path; /* the best ending's value and its state's index; 0 before there is one */
    _Alignas(64) BandState states[];
} BandSearch;

_Static_assert(sizeof(BandSearch) <= BITS_FIXED_BYTES && sizeof(BandState) == BITS_STATE_BYTES,
               "band_memory has room for a search");

/* Fills search->ranks, and returns the best rank. The incumbent's favor is not part of that. */
VEC_INLINE int32_t search_rank(BandSearch *search, PuzzleKind kind, uint32_t layer,
                               uint32_t count) {
    const Puzzle *puzzle = &search->puzzle;
    const BandState *states = search->states + layer * search->layers.room;
    int32_t best = 0;
    for (uint32_t i = 0; i < count; i++) {
        const int32_t rank =
            (int32_t)(states[i].path >> 32) + rank_blocks(puzzle, kind, &states[i]);
        best = MAX(best, rank);
        search->ranks[i] =
            rank + SEARCH_FAVOR * state_equals(&states[i], &puzzle->incumbent[layer]);
    }
    return best;
}

/* Ranks a layer's states by their blocks, and lists the best in search->chosen. */
VEC_APART uint32_t search_shortlist(BandSearch *search, uint32_t layer) {
    const PuzzleKind kind = search->puzzle.kind;
    const Band *band = search->puzzle.band;
    const uint32_t count = layers_merge(
        &search->layers, search->states + layer * search->layers.room,
        layers_count(&search->layers, layer), band->salt, band->noise > 0 ? BAND_TIE_NOISE : 0);
    const int32_t best = kind.is_weighted ? search_rank(search, kind, layer, count)
                                          : search_rank(search, PUZZLE_PLAIN, layer, count);
    return ranks_cut(search->ranks, count, best, band->parameters->anneal_threshold * BAND_POINT,
                     band->shortlist, search->chosen);
}

/* Ranks the shortlist again after gravity, and lists the best in search->parents. */
VEC_APART uint32_t search_choose(BandSearch *search, uint32_t layer, uint32_t count) {
    const Puzzle *puzzle = &search->puzzle;
    const Band *band = puzzle->band;
    const bool has_few_colors = band->planes == KERNEL_MIN_PLANES;
    int32_t best = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t index = layer * search->layers.room + search->chosen[i];
        const BandState *state = &search->states[index];
        Parent *parent = &search->shortlist[i];
        parent->state.blocks = state->blocks;
        parent->state.path = (state->path & ~PATH_INDEX) | index;
        if (has_few_colors) {
            view_make(&parent->view, puzzle, KERNEL_MIN_PLANES, state);
        } else {
            view_make_any(&parent->view, puzzle, state);
        }
        const int32_t rank = search->ranks[search->chosen[i]] + rank_cells(puzzle, &parent->view);
        best = MAX(best, rank & -(rank < LAYERS_ZERO + SEARCH_FAVOR / 2));
        search->shortlist_ranks[i] = rank;
    }
    count = ranks_cut(search->shortlist_ranks, count, best,
                      band->parameters->anneal_threshold * BAND_POINT, band->width, search->chosen);
    for (uint32_t i = 0; i < count; i++) {
        search->parents[i] = &search->shortlist[search->chosen[i]];
    }
    return count;
}

VEC_INLINE void search_note_endings(BandSearch *search, uint32_t count) {
    const Puzzle *puzzle = &search->puzzle;
    const Timeline *sides = puzzle->band->sides;
    const Path all_events = path_of_events(sides[SIDE_LEFT].count, sides[SIDE_RIGHT].count);
    for (uint32_t i = 0; i < count; i++) {
        const BandState *state = &search->parents[i]->state;
        if ((state->path & PATH_EVENTS) == all_events) {
            const Path path =
                state->path + ((Path)puzzle_ending(puzzle, puzzle->kind, state->blocks) << 32);
            search->best_path = MAX(search->best_path, path);
        }
    }
}

VEC_INLINE BandExpansion search_expansion(BandSearch *search, PuzzleKind kind, uint32_t layer) {
    const Band *band = search->puzzle.band;
    return (BandExpansion){&search->puzzle,
                           kind,
                           &search->layers,
                           &search->floods,
                           layer,
                           band->values.group,
                           band->values.min_group,
                           band->noise,
                           -(int64_t)band->noise - band->move_price,
                           band->salt};
}

VEC_INLINE void search_expand_as(BandSearch *search, PuzzleKind kind, uint32_t layer,
                                 uint32_t count) {
    const BandExpansion e = search_expansion(search, kind, layer);
    expansion_events(&e, search->parents, count, SIDE_LEFT);
    expansion_events(&e, search->parents, count, SIDE_RIGHT);
    expansion_groups(&e, search->parents, count);
}

VEC_APART void search_expand(BandSearch *search, uint32_t layer, uint32_t count) {
    const PuzzleKind kind = search->puzzle.kind;
    if (kind.is_weighted || kind.is_shaped) {
        search_expand_as(search, kind, layer, count);
    } else {
        search_expand_as(search, PUZZLE_PLAIN, layer, count);
    }
}

/* Fills in the move from a state to its child, and returns what noise and shaping gave for it. */
VEC_INLINE int32_t search_read_move(BandSearch *search, const BandState *parent,
                                    const BandState *child, BandMove *move) {
    const Puzzle *puzzle = &search->puzzle;
    const BandExpansion e = search_expansion(search, puzzle->kind, 0);
    const Gravity before = gravity_of(parent->blocks, CLOSING_STAY);
    const Bits blocks = parent->blocks ^ child->blocks;
    const Bits cells = gravity_to_cells(&before, blocks);
    UNROLLED for (uint32_t column = 0; column < BAND_MAX_COLUMNS; column++) {
        move->blocks[column] = bits_column(blocks, column);
        move->cells[column] = bits_column(cells, column);
    }
    move->size = puzzle_weigh(puzzle, puzzle->kind, blocks);
    uint64_t events = 0;
    for (Side side = SIDE_LEFT; side < SIDES; side++) {
        move->has_event[side] = path_events(child->path ^ parent->path, side) != 0;
        events ^= move->has_event[side] ? next_event(puzzle, parent->path, side)->name : 0;
    }
    return (int32_t)expansion_noise(&e, blocks, events) -
           (puzzle->kind.is_shaped ? shaping_cost(puzzle, parent, child) : 0);
}

/* Follows the best path back to the start, and returns its value as BandResult has it. */
VEC_APART int32_t search_trace(BandSearch *search, BandLine *line) {
    const BandState *end = &search->states[search->best_path & PATH_INDEX];
    const Band *band = search->puzzle.band;
    const BandState *start = search->states + search->puzzle.start_layer * search->layers.room;
    for (line->count = 0; line->count < band->settled; line->count++) {
        line->moves[line->count] = band->incumbent->moves[line->count];
    }
    for (const BandState *s = end; s != start; s = &search->states[s->path & PATH_INDEX]) {
        line->count++;
    }
    int32_t value = (int32_t)(search->best_path >> 32) - LAYERS_ZERO;
    const BandState *state = end;
    for (uint32_t i = line->count; i-- > band->settled;) {
        const BandState *parent = &search->states[state->path & PATH_INDEX];
        value -= search_read_move(search, parent, state, &line->moves[i]);
        state = parent;
    }
    return value;
}

VEC_TARGET static BandResult search_solve(const Band *band, BandSpace space, BandLine *line) {
    BandSearch *search = space.memory;
    const Puzzle *puzzle = &search->puzzle;
    puzzle_read(&search->puzzle, band);
    /* One more layer takes the moves that are written and not wanted. */
    const uint32_t depth = puzzle_depth(puzzle);
    const size_t room =
        MIN((space.bytes - BITS_FIXED_BYTES) / sizeof(BandState), BAND_MAX_STATES) / (depth + 1);
    layers_clear(&search->layers, search->states, depth + 1,
                 (uint32_t)MIN(band_layer_room(band->width), room));
    layers_add(&search->layers, puzzle->start_layer, puzzle->start, true);
    search->best_path = 0;
    BandResult result = {.is_found = false};
    for (uint32_t layer = puzzle->start_layer; layer < depth; layer++) {
        if (layers_count(&search->layers, layer) > 0) {
            const uint32_t count = search_choose(search, layer, search_shortlist(search, layer));
            result.states += count;
            search_note_endings(search, count);
            search_expand(search, layer, count);
        }
    }
    if (search->best_path != 0) {
        const BandState *end = &search->states[search->best_path & PATH_INDEX];
        View view;
        view_make_any(&view, puzzle, end);
        result.is_found = true;
        result.may_go_on = view_may_have_move(&view, puzzle, end);
        result.value = search_trace(search, line);
    }
    return result;
}

#endif
