/* A beam search over a band's states. Each stage is one loop over a layer, with hardly a branch.
 * Include it after a Vec and a Gravity; it defines search_solve. */
#include "kernels/band_moves.h"

enum { SEARCH_TRACE = 3 }; /* a mask: the most noise that a state adds */

typedef struct {
    TimeTable times;
    Layers layers;
    Floods floods;
    int32_t ranks[LAYER_MOST];
    uint16_t chosen[LAYER_MOST];
    Parent shortlist[BAND_MAX_WIDTH];
    int32_t shortlist_ranks[BAND_MAX_WIDTH];
    Parent *parents[BAND_MAX_WIDTH];
    uint64_t best_path; /* the best ending's value and its state's index; 0 before there is one */
    _Alignas(64) State states[];
} Search;

_Static_assert(sizeof(Search) <= BAND_FIXED_BYTES && sizeof(State) == BAND_STATE_BYTES,
               "band_memory has room for a search");

/* Ranks a layer's states by their blocks, and lists the best in search->chosen. */
VEC_INLINE uint32_t search_shortlist(Search *search, const Band *band, uint32_t layer,
                                     uint32_t columns) {
    State *states = search->states + layer * search->layers.room;
    const uint32_t count =
        layers_merge(&search->layers, states, layers_count(&search->layers, layer), band->salt,
                     band->noise > 0 ? SEARCH_TRACE : 0);
    int32_t best = 0;
    for (uint32_t i = 0; i < count; i++) {
        const int32_t rank = (int32_t)(states[i].path >> 32) +
                             rank_blocks(band, &search->times, states[i].key, columns);
        best = MAX(best, rank);
        search->ranks[i] =
            states[i].key == band->incumbent[layer] ? MAX(rank, INT32_MAX / 4 * 3) : rank;
    }
    return ranks_cut(search->ranks, count, best, band->weights.window, band->shortlist,
                     search->chosen);
}

/* Ranks the shortlist again after gravity, and lists the best in search->parents. */
VEC_INLINE uint32_t search_choose(Search *search, const Band *band, uint32_t layer,
                                  uint32_t count) {
    int32_t best = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t index = layer * search->layers.room + search->chosen[i];
        const State state = search->states[index];
        Parent *parent = &search->shortlist[i];
        parent->key = state.key;
        parent->path = state.path >> 32 << 32 | index;
        view_make(&parent->view, band, state.key);
        const int32_t rank = search->ranks[search->chosen[i]] + rank_cells(band, &parent->view);
        best = MAX(best, state.key == band->incumbent[layer] ? 0 : rank);
        search->shortlist_ranks[i] = rank;
    }
    count = ranks_cut(search->shortlist_ranks, count, best, band->weights.window, band->width,
                      search->chosen);
    for (uint32_t i = 0; i < count; i++) {
        search->parents[i] = &search->shortlist[search->chosen[i]];
    }
    return count;
}

VEC_INLINE void search_note_endings(Search *search, const Band *band, uint32_t count) {
    const uint64_t all_events = band->sides[SIDE_LEFT].count * band_event_key(SIDE_LEFT) +
                                band->sides[SIDE_RIGHT].count * band_event_key(SIDE_RIGHT);
    for (uint32_t i = 0; i < count; i++) {
        const Parent *parent = search->parents[i];
        if ((parent->key & ~BAND_BLOCKS) == all_events) {
            uint32_t left[BAND_COLORS];
            UNROLLED for (uint32_t color = 1; color < BAND_COLORS; color++) {
                left[color] =
                    band->left_outside[color] + word_count(parent->key & band->of_color[color]);
            }
            const uint64_t path = parent->path + ((uint64_t)band_ending(&band->values, left) << 32);
            search->best_path = MAX(search->best_path, path);
        }
    }
}

/* Follows the best path back to the start. */
VEC_INLINE void search_trace(const Search *search, const Band *band, BandLine *line) {
    const State *end = &search->states[(uint32_t)search->best_path];
    View view;
    view_make(&view, band, end->key);
    line->has_pair =
        (view.up | view.across | view_touching(&view) | sides_touching(band, end->key)) != 0;
    line->value = (int32_t)(search->best_path >> 32) - LAYERS_ZERO;
    line->count = 0;
    for (const State *s = end; s != search->states; s = &search->states[(uint32_t)s->path]) {
        line->count++;
    }
    Gravity after = gravity_of(end->key & BAND_BLOCKS, false);
    const State *state = end;
    for (uint32_t i = line->count; i-- > 0;) {
        const State *parent = &search->states[(uint32_t)state->path];
        const Gravity before = gravity_of(parent->key & BAND_BLOCKS, false);
        BandMove *move = &line->moves[i];
        move->blocks = before.blocks ^ after.blocks;
        move->cells = gravity_to_cells(&before, move->blocks);
        UNROLLED for (uint32_t p = 0; p < BAND_PLANES; p++) {
            move->planes[p] = gravity_to_cells(&after, band->planes[p]);
        }
        for (Side side = SIDE_LEFT; side < SIDES; side++) {
            move->has_event[side] = band_events_played(state->key ^ parent->key, side) != 0;
        }
        state = parent;
        after = before;
    }
}

VEC_TARGET static bool search_solve(const Band *band, void *memory, uint32_t most_width,
                                    BandLine *line) {
    Search *search = memory;
    Layers *layers = &search->layers;
    const uint32_t events = band->sides[SIDE_LEFT].count + band->sides[SIDE_RIGHT].count;
    const uint32_t depth = word_count(band->of_color[0]) + events + 1;
    /* One more layer takes the moves that are written and not wanted. */
    const uint32_t room = band_layer_room(most_width) * BAND_USUAL_LAYERS / (depth + 1);
    layers_clear(layers, search->states, depth + 1, MIN(band_layer_room(band->width), room));
    layers_add(layers, 0, (State){band->of_color[0], (uint64_t)LAYERS_ZERO << 32}, true);
    time_table_fill(&search->times, band);
    search->best_path = 0;
    line->states = 0;
    for (uint32_t layer = 0; layer < depth; layer++) {
        if (layers_count(layers, layer) == 0) {
            continue;
        }
        uint32_t count = band->columns == 3   ? search_shortlist(search, band, layer, 3)
                         : band->columns == 2 ? search_shortlist(search, band, layer, 2)
                                              : search_shortlist(search, band, layer, 1);
        count = search_choose(search, band, layer, count);
        line->states += count;
        search_note_endings(search, band, count);
        const Expansion e = {band,
                             layers,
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
    if (search->best_path != 0) {
        search_trace(search, band, line);
    }
    return search->best_path != 0;
}
