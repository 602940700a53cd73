/* The states of a band's search, in layers by the number of blocks and events that are gone. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_LAYERS_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_LAYERS_INC_H

#include "search/anneal/band/rank.inc.h"

enum {
    LAYER_MOST = 8 * BAND_MAX_WIDTH + 24,
    LAYERS_SLOT_BITS = 11,
    /* A merge compares keys. From the top, a key has the number of the merge, the path's value,
     * part of the state's hash, and a byte that breaks ties. */
    KEY_VALUE_SHIFT = 25,
    KEY_MERGE_SHIFT = KEY_VALUE_SHIFT + 64 - PATH_VALUE_SHIFT,
    KEY_HASH = (1 << KEY_VALUE_SHIFT) - 1 - UINT8_MAX,
};

typedef struct {
    const Puzzle *puzzle;
    /* A state's path is followed by the words of its blocks, each `stride` words further on. */
    Path *paths;
    size_t stride;
    uint32_t room; /* of each layer, whose last QUAD places are for padding */
    struct {
        Path *end, *full;
    } filled[BAND_LAYERS];
    uint64_t merges;                                    /* where a key has it */
    _Alignas(64) uint64_t slots[1 << LAYERS_SLOT_BITS]; /* the best key of each hash */
    /* Of the layer that was ranked last. */
    uint64_t keys[LAYER_MOST];
    int32_t slot_of[LAYER_MOST];
    int32_t ranks[LAYER_MOST + RANKS_LANES];
} BandLayers;

VEC_INLINE void layers_clear(BandLayers *layers, const Puzzle *puzzle, Path *memory,
                             uint32_t room) {
    const uint32_t depth = puzzle_depth(puzzle);
    layers->puzzle = puzzle;
    layers->paths = memory;
    layers->stride = (size_t)depth * room;
    layers->room = room;
    layers->merges = 0;
    for (uint32_t layer = 0; layer < depth; layer++) {
        layers->filled[layer].end = memory + layer * room;
        layers->filled[layer].full = memory + layer * room + room - QUAD;
    }
}

VEC_INLINE Path *layers_first(const BandLayers *layers, uint32_t layer) {
    return layers->paths + layer * layers->room;
}

VEC_INLINE BandState layers_state(const BandLayers *layers, size_t index) {
    BandState state = {.path = layers->paths[index]};
    EACH_WORD(w) {
        state.blocks.words[w] = layers->paths[index + (w + 1) * layers->stride];
    }
    return state;
}

/* Follows the last state with four that have no block and no value. */
VEC_INLINE void layers_pad(Path *end, size_t stride) {
    UNROLLED for (size_t w = 0; w <= BITS_WORDS; w++) {
        QUAD_AT(end + w * stride) = (Quad){0};
    }
}

/* Moves some of four states down to `to`, and returns their number. */
VEC_INLINE size_t layers_keep(Path *to, const Path *from, size_t stride, QuadMask mask) {
    UNROLLED for (size_t w = 0; w <= BITS_WORDS; w++) {
        quad_keep(to + w * stride, from + w * stride, mask);
    }
    return word_count(mask);
}

/* Of four states, in the low half of each word. The middle and the tall kernel agree on it. */
VEC_INLINE Quad layers_hash(const Path *paths, size_t stride) {
    static const uint32_t factors[] = {0x9E3779B1, 0x85EBCA77, 0xC2B2AE3D,
                                       0xA7D4EB2F, 0xD65667B1, 0xBF58476D};
    Quad hash = quad_times(QUAD_OF(paths) & PATH_EVENTS, 0x94D049BB);
    EACH_WORD(w) {
        const Quad blocks = QUAD_OF(paths + (w + 1) * stride);
        const uint32_t low = BITS_ROWS == 64 ? w : 2 * w;
        const uint32_t high = BITS_ROWS == 64 ? BITS_WORDS + w : low + 1;
        hash += quad_times(blocks, factors[low]) + quad_times(blocks >> 32, factors[high]);
    }
    return quad_times(hash ^ hash >> 32, 0x9E3779B9);
}

/* Keeps the best path to each state, and returns how many are left. A few twins slip through, when
 * a better state has taken their slot. Two states in 2^28 are mistaken for twins, which loses one
 * and does no other harm. Moves that commute give equal values, so chance picks among their orders.
 */
VEC_APART size_t layers_merge(BandLayers *layers, Path *paths, size_t count) {
    const size_t stride = layers->stride;
    const uint64_t salt = layers->puzzle->band->salt;
    if (layers->merges == 0) {
        memset(layers->slots, 0, sizeof layers->slots);
    }
    const uint64_t merges = layers->merges;
    layers->merges += UINT64_C(1) << KEY_MERGE_SHIFT;
    layers_pad(paths + count, stride);
    for (size_t i = 0; i < count; i += QUAD) {
        const Quad hash = layers_hash(paths + i, stride);
        const Quad path = QUAD_OF(paths + i);
        *(QuadRanks *)(layers->slot_of + i) =
            ranks_of((hash & UINT32_MAX) >> (32 - LAYERS_SLOT_BITS));
        QUAD_AT(layers->keys + i) = merges | path >> PATH_VALUE_SHIFT << KEY_VALUE_SHIFT |
                                    (hash << 8 & KEY_HASH) |
                                    ((path >> PATH_INDEX_SHIFT ^ salt) & UINT8_MAX);
    }
    for (size_t i = 0; i < count; i += QUAD) {
        EACH_LANE(lane) {
            uint64_t *slot = &layers->slots[layers->slot_of[i + lane]];
            *slot = MAX(*slot, layers->keys[i + lane]);
        }
    }
    Path *end = paths;
    for (size_t i = 0; i < count; i += QUAD) {
        const int32_t *at = layers->slot_of + i;
        const uint64_t *slots = layers->slots;
        const Quad differs = QUAD_OF(layers->keys + i) ^
                             (Quad) { slots[at[0]], slots[at[1]], slots[at[2]], slots[at[3]] };
        const Quad is_beaten = quad_where_zero(differs & KEY_HASH) & ~quad_where_zero(differs);
        end += layers_keep(end, paths + i, stride,
                           ~quad_signs(is_beaten) & quad_first((uint32_t)(count - i)));
    }
    layers_pad(end, stride);
    return (size_t)(end - paths);
}

/* Merges a layer's states and ranks them by their blocks. Returns the floor above which about the
 * best `width` are in layers->ranks. */
VEC_APART int32_t layers_rank(BandLayers *layers, uint32_t layer, uint32_t width) {
    const Puzzle *puzzle = layers->puzzle;
    const BandState incumbent = puzzle->incumbent[layer];
    const size_t stride = layers->stride;
    Path *paths = layers_first(layers, layer);
    const size_t count = layers_merge(layers, paths, (size_t)(layers->filled[layer].end - paths));
    const RankWeights weights = rank_weights(puzzle);
    layers->filled[layer].end = paths + count;
    for (size_t i = 0; i < count; i += QUAD) {
        Batch blocks;
        Quad differs = (QUAD_OF(paths + i) ^ incumbent.path) & PATH_EVENTS;
        EACH_WORD(w) {
            blocks[w] = QUAD_OF(paths + i + (w + 1) * stride);
            differs |= blocks[w] ^ incumbent.blocks.words[w];
        }
        const Quad start =
            (QUAD_OF(paths + i) >> PATH_VALUE_SHIFT) + (quad_where_zero(differs) & RANKS_FAVOR);
        *(QuadRanks *)(layers->ranks + i) = rank_blocks(puzzle, &weights, paths + i, blocks, start);
    }
    return ranks_floor(layers->ranks, count,
                       puzzle->band->parameters->anneal_threshold * BAND_POINT, width);
}

/* A full layer keeps only its best states, among which is the incumbent's. */
VEC_APART void layers_thin(BandLayers *layers, uint32_t layer) {
    const uint32_t width = MIN(layers->puzzle->band->shortlist, (layers->room - QUAD) / 3);
    const int32_t floor = layers_rank(layers, layer, width);
    Path *paths = layers_first(layers, layer);
    Path *end = paths;
    for (size_t i = 0; paths + i < layers->filled[layer].end; i += QUAD) {
        end += layers_keep(end, paths + i, layers->stride, ranks_above(layers->ranks + i, floor));
    }
    layers->filled[layer].end = end;
}

/* A state that is not `wanted` is written and then overwritten, which saves a branch. True if the
 * layer is now full, and must be thinned. */
VEC_INLINE bool layers_add(BandLayers *layers, size_t layer, size_t stride, BandState state,
                           bool wanted) {
    Path *end = layers->filled[layer].end;
    end[0] = state.path;
    EACH_WORD(w) {
        end[(w + 1) * stride] = state.blocks.words[w];
    }
    layers->filled[layer].end = end += wanted;
    return end == layers->filled[layer].full;
}

#endif
