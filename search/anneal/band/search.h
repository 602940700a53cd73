/* A beam search over a band's states. Each stage is one loop over a layer, with hardly a branch.
 * Include it after Bits and a Gravity; it defines search_solve. */
#include "search/anneal/band/moves.h"

enum {
    SEARCH_TRACE = 3,       /* a mask: the most noise that a state adds */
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
    _Alignas(64) State states[];
} Search;

_Static_assert(sizeof(Search) <= BITS_FIXED_BYTES && sizeof(State) == BITS_STATE_BYTES,
               "band_memory has room for a search");

/* Ranks a layer's states by their blocks, and lists the best in search->chosen. */
VEC_INLINE uint32_t search_shortlist(Search *search, PuzzleKind kind, uint32_t layer,
                                     uint32_t columns) {
    const Puzzle *puzzle = &search->puzzle;
    const Band *band = puzzle->band;
    State *states = search->states + layer * search->layers.room;
    const uint32_t count =
        layers_merge(&search->layers, states, layers_count(&search->layers, layer), band->salt,
                     band->noise > 0 ? SEARCH_TRACE : 0);
    int32_t best = 0;
    for (uint32_t i = 0; i < count; i++) {
        const int32_t rank =
            (int32_t)(states[i].path >> 32) + rank_blocks(puzzle, kind, &states[i], columns);
        best = MAX(best, rank);
        search->ranks[i] =
            rank + SEARCH_FAVOR * state_equals(&states[i], &puzzle->incumbent[layer]);
    }
    return ranks_cut(search->ranks, count, best, band->weights.window, band->shortlist,
                     search->chosen);
}

/* Ranks the shortlist again after gravity, and lists the best in search->parents. */
VEC_INLINE uint32_t search_choose(Search *search, PuzzleKind kind, uint32_t layer, uint32_t count) {
    const Puzzle *puzzle = &search->puzzle;
    int32_t best = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t index = layer * search->layers.room + search->chosen[i];
        const State *state = &search->states[index];
        Parent *parent = &search->shortlist[i];
        parent->state.blocks = state->blocks;
        parent->state.path = (state->path & ~PATH_INDEX) | index;
        view_make(&parent->view, puzzle, kind, state);
        const int32_t rank = search->ranks[search->chosen[i]] + rank_cells(puzzle, &parent->view);
        best = MAX(best, rank & -(rank < LAYERS_ZERO + SEARCH_FAVOR / 2));
        search->shortlist_ranks[i] = rank;
    }
    count = ranks_cut(search->shortlist_ranks, count, best, puzzle->band->weights.window,
                      puzzle->band->width, search->chosen);
    for (uint32_t i = 0; i < count; i++) {
        search->parents[i] = &search->shortlist[search->chosen[i]];
    }
    return count;
}

VEC_INLINE void search_note_endings(Search *search, PuzzleKind kind, uint32_t count) {
    const Puzzle *puzzle = &search->puzzle;
    const Timeline *sides = puzzle->band->sides;
    const Path all_events = path_of_events(sides[SIDE_LEFT].count, sides[SIDE_RIGHT].count);
    for (uint32_t i = 0; i < count; i++) {
        const State *state = &search->parents[i]->state;
        if ((state->path & PATH_EVENTS) == all_events) {
            const Path path =
                state->path + ((Path)puzzle_ending(puzzle, kind, state->blocks) << 32);
            search->best_path = MAX(search->best_path, path);
        }
    }
}

/* Follows the best path back to the start. */
VEC_INLINE void search_trace(const Search *search, PuzzleKind kind, BandLine *line) {
    const State *end = &search->states[search->best_path & PATH_INDEX];
    const Band *band = search->puzzle.band;
    const State *start = search->states + search->puzzle.start_layer * search->layers.room;
    for (line->count = 0; line->count < band->settled; line->count++) {
        line->moves[line->count] = band->incumbent->moves[line->count];
    }
    for (const State *s = end; s != start; s = &search->states[s->path & PATH_INDEX]) {
        line->count++;
    }
    const State *state = end;
    for (uint32_t i = line->count; i-- > band->settled;) {
        const State *parent = &search->states[state->path & PATH_INDEX];
        const Gravity before = gravity_of(parent->blocks, CLOSING_STAY);
        const Bits blocks = parent->blocks ^ state->blocks;
        const Bits cells = gravity_to_cells(&before, blocks);
        BandMove *move = &line->moves[i];
        UNROLLED for (uint32_t column = 0; column < BAND_MAX_COLUMNS; column++) {
            move->blocks[column] = bits_column(blocks, column);
            move->cells[column] = bits_column(cells, column);
        }
        move->size = puzzle_weigh(&search->puzzle, kind, blocks);
        for (Side side = SIDE_LEFT; side < SIDES; side++) {
            move->has_event[side] = path_events(state->path ^ parent->path, side) != 0;
        }
        state = parent;
    }
}

VEC_INLINE BandResult search_run(Search *search, PuzzleKind kind, BandLine *line) {
    const Puzzle *puzzle = &search->puzzle;
    const Band *band = puzzle->band;
    const uint32_t depth = puzzle_depth(puzzle);
    uint32_t states = 0;
    search->best_path = 0;
    for (uint32_t layer = puzzle->start_layer; layer < depth; layer++) {
        if (layers_count(&search->layers, layer) == 0) {
            continue;
        }
        uint32_t count = band->columns == BITS_COLUMNS
                             ? search_shortlist(search, kind, layer, BITS_COLUMNS)
                         : band->columns == BITS_COLUMNS - 1
                             ? search_shortlist(search, kind, layer, BITS_COLUMNS - 1)
                             : search_shortlist(search, kind, layer, 2);
        count = search_choose(search, kind, layer, count);
        states += count;
        search_note_endings(search, kind, count);
        const BandExpansion e = {puzzle,
                                 kind,
                                 &search->layers,
                                 &search->floods,
                                 layer,
                                 band->values.group,
                                 band->values.min_group,
                                 band->noise,
                                 band->salt};
        expansion_events(&e, search->parents, count, SIDE_LEFT);
        expansion_events(&e, search->parents, count, SIDE_RIGHT);
        expansion_groups(&e, search->parents, count);
    }
    if (search->best_path == 0) {
        return (BandResult){.states = states};
    }
    const State *end = &search->states[search->best_path & PATH_INDEX];
    View view;
    view_make(&view, puzzle, kind, end);
    search_trace(search, kind, line);
    return (BandResult){true, view_may_have_move(&view, puzzle, end), states};
}

VEC_TARGET static BandResult search_solve(const Band *band, BandSpace space, BandLine *line) {
    Search *search = space.memory;
    const Puzzle *puzzle = &search->puzzle;
    puzzle_read(&search->puzzle, band);
    /* One more layer takes the moves that are written and not wanted. */
    const uint32_t layers = puzzle_depth(puzzle) + 1;
    const size_t room =
        MIN((space.bytes - BITS_FIXED_BYTES) / sizeof(State), BAND_MAX_STATES) / layers;
    layers_clear(&search->layers, search->states, layers,
                 (uint32_t)MIN(band_layer_room(band->width), room));
    layers_add(&search->layers, puzzle->start_layer, puzzle->start, true);
    const bool is_weighted = puzzle->is_weighted;
    const bool leans = band->lean.second != 0 || band->lean.spare != 0;
    /* Most boards are of two kinds, which get code of their own. */
    if (band->planes != KERNEL_MIN_PLANES || is_weighted) {
        return search_run(search, (PuzzleKind){band->planes, is_weighted, leans}, line);
    }
    return leans ? search_run(search, (PuzzleKind){KERNEL_MIN_PLANES, false, true}, line)
                 : search_run(search, (PuzzleKind){KERNEL_MIN_PLANES, false, false}, line);
}
