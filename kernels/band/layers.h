/* The states of a band's search, in layers by the number of blocks and events that are gone. */
#include <string.h>

#include "base/numbers.h"
#include "kernels/band/band.h"

enum {
    LAYER_MOST = 8 * BAND_MAX_WIDTH + 24,
    LAYERS_HASH_BITS = 12,
    LAYERS_ZERO = 1 << 30, /* is added to values, so that they are positive */
    CUT_BUCKETS = 64,
};

#define HASH_FACTOR UINT64_C(0x9E3779B97F4A7C15)

typedef struct {
    Bits key;
    uint64_t path; /* the value in the upper half, the parent's index in the lower */
} State;

typedef struct {
    State *states;
    uint32_t room; /* of each layer, whose last place takes what overflows */
    struct {
        State *end, *last;
    } filled[BAND_LAYERS + 1];
    uint16_t seen[1 << LAYERS_HASH_BITS]; /* never cleared: an entry is checked before it is used */
} Layers;

/* Takes no branch: a state that is not `wanted` is written and then overwritten. */
VEC_INLINE void layers_add(Layers *layers, uint32_t layer, State state, bool wanted) {
    State *end = layers->filled[layer].end;
    end->key = state.key;
    end->path = state.path;
    layers->filled[layer].end = end + (wanted & (end != layers->filled[layer].last));
}

VEC_INLINE void layers_clear(Layers *layers, State *states, uint32_t count, uint32_t room) {
    layers->states = states;
    layers->room = room;
    for (uint32_t layer = 0; layer < count; layer++) {
        layers->filled[layer].end = states + layer * room;
        layers->filled[layer].last = states + layer * room + room - 1;
    }
}

VEC_INLINE uint32_t layers_count(const Layers *layers, uint32_t layer) {
    return (uint32_t)(layers->filled[layer].end - (layers->states + layer * layers->room));
}

/* Keeps the best path to each state, and returns how many are left. A few twins slip through.
 * Moves that commute give equal values, so a trace of noise chooses among their orders. */
VEC_INLINE uint32_t layers_merge(Layers *layers, State *states, uint32_t count, uint64_t salt,
                                 uint64_t trace) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint64_t hash = (bits_fold(states[i].key) ^ salt) * HASH_FACTOR;
        const State state = {states[i].key, states[i].path + (hash >> 18 & trace << 32)};
        uint16_t *seen = &layers->seen[hash >> (64 - LAYERS_HASH_BITS)];
        states[kept] = state;
        const uint32_t other = MIN(*seen, i);
        const uint32_t is_twin = (other < kept) & !bits_any(states[other].key ^ state.key);
        const uint32_t place = kept ^ ((kept ^ other) & -is_twin);
        states[place].path = MAX(states[place].path, state.path);
        *seen = (uint16_t)place;
        kept += 1 - is_twin;
    }
    return kept;
}

/* Lists about the best `width` of the ranks, and never more than BAND_MAX_WIDTH or twice as many.
 * None is more than `window` behind the `best`. A rank above the best is always listed. */
VEC_INLINE uint32_t ranks_cut(const int32_t *ranks, uint32_t count, int32_t best, int32_t window,
                              uint32_t width, uint16_t *chosen) {
    const int64_t scale = ((int64_t)CUT_BUCKETS << 32) / window;
    uint32_t buckets = CUT_BUCKETS;
    if (count > width) {
        uint16_t sizes[CUT_BUCKETS + 1] = {0};
        for (uint32_t i = 0; i < count; i++) {
            sizes[CLAMP(best - ranks[i], 0, window) * scale >> 32]++;
        }
        buckets = 0;
        for (uint32_t sum = 0; sum < width && buckets < CUT_BUCKETS; buckets++) {
            sum += sizes[buckets];
        }
    }
    const int32_t floor = best - (int32_t)((int64_t)window * buckets / CUT_BUCKETS);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        chosen[kept] = (uint16_t)i;
        kept += ranks[i] >= floor;
    }
    return MIN(kept, MIN(2 * width, BAND_MAX_WIDTH));
}
