/* The states of a band's search, in layers by the number of blocks and events that are gone. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_LAYERS_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_LAYERS_INC_H

#include <string.h>

#include "base/numbers.h"
#include "search/anneal/band/state.inc.h"

enum {
    LAYER_MOST = 8 * BAND_MAX_WIDTH + 24,
    LAYERS_HASH_BITS = 12,
    LAYERS_ZERO = 1 << 30, /* is added to values, so that they are positive */
    RANKS_LANES = 2 * VEC_WORDS,
    CUT_HALVINGS = 6,
};

#define HASH_FACTOR UINT64_C(0x9E3779B97F4A7C15)

typedef struct {
    BandState *states;
    uint32_t room; /* of each layer, whose last place takes what overflows */
    struct {
        BandState *end, *last;
    } filled[BAND_LAYERS + 1];
    uint16_t seen[1 << LAYERS_HASH_BITS]; /* never cleared: an entry is checked before it is used */
} BandLayers;

/* Takes no branch: a state that is not `wanted` is written and then overwritten. */
VEC_INLINE void layers_add(BandLayers *layers, uint32_t layer, BandState state, bool wanted) {
    BandState *end = layers->filled[layer].end;
    end->blocks = state.blocks;
    end->path = state.path;
    layers->filled[layer].end = end + (wanted & (end != layers->filled[layer].last));
}

VEC_INLINE void layers_clear(BandLayers *layers, BandState *states, uint32_t count, uint32_t room) {
    layers->states = states;
    layers->room = room;
    for (uint32_t layer = 0; layer < count; layer++) {
        layers->filled[layer].end = states + layer * room;
        layers->filled[layer].last = states + layer * room + room - 1;
    }
}

VEC_INLINE uint32_t layers_count(const BandLayers *layers, uint32_t layer) {
    return (uint32_t)(layers->filled[layer].end - (layers->states + layer * layers->room));
}

/* Keeps the best path to each state, and returns how many are left. A few twins slip through.
 * Moves that commute give equal values, so a trace of noise chooses among their orders. */
VEC_INLINE uint32_t layers_merge(BandLayers *layers, BandState *states, uint32_t count,
                                 uint64_t salt, uint64_t trace) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint64_t hash =
            (bits_fold(states[i].blocks) ^ (states[i].path & PATH_EVENTS) ^ salt) * HASH_FACTOR;
        const BandState state = {states[i].blocks, states[i].path + (hash >> 18 & trace << 32)};
        uint16_t *seen = &layers->seen[hash >> (64 - LAYERS_HASH_BITS)];
        states[kept] = state;
        const uint32_t other = MIN(*seen, i);
        const uint32_t is_twin = (other < kept) & state_equals(&states[other], &state);
        const uint32_t place = kept ^ ((kept ^ other) & -is_twin);
        states[place].path = MAX(states[place].path, state.path);
        *seen = (uint16_t)place;
        kept += 1 - is_twin;
    }
    return kept;
}

typedef int32_t Ranks __attribute__((vector_size(8 * VEC_WORDS), aligned(4), may_alias));
_Static_assert(sizeof(Ranks) == RANKS_LANES * sizeof(int32_t), "lanes");

VEC_INLINE uint32_t ranks_count(const int32_t *ranks, uint32_t count, int32_t floor) {
    Ranks sums = {0};
    for (uint32_t i = 0; i < count; i += RANKS_LANES) {
        sums -= *(const Ranks *)(ranks + i) > floor;
    }
    int32_t sum = 0;
    for (uint32_t lane = 0; lane < RANKS_LANES; lane++) {
        sum += sums[lane];
    }
    return (uint32_t)sum;
}

/* Lists about the best `width` of the ranks, and never more than BAND_MAX_WIDTH or twice as many.
 * None is more than `threshold` behind the `best`. A rank above the best is always listed. `ranks`
 * has room for RANKS_LANES more. */
VEC_INLINE uint32_t ranks_cut(int32_t *ranks, uint32_t count, int32_t best, int32_t threshold,
                              uint32_t width, uint16_t *chosen) {
    int32_t floor = best - threshold;
    *(Ranks *)(ranks + count) = (Ranks){0};
    for (int32_t halvings = 1; count > width && halvings <= CUT_HALVINGS; halvings++) {
        const int32_t step = threshold >> halvings;
        floor += ranks_count(ranks, count, floor + step) >= width ? step : 0;
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        chosen[kept] = (uint16_t)i;
        kept += ranks[i] >= floor;
    }
    return MIN(kept, MIN(2 * width, BAND_MAX_WIDTH));
}

#endif
