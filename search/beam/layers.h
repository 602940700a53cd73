/* The candidates waiting in a beam's coming layers, each layer keeping its best. */
#ifndef SAMEBOT_SEARCH_BEAM_LAYERS_H
#define SAMEBOT_SEARCH_BEAM_LAYERS_H

#include <assert.h>
#include <stddef.h>
#include <stdint.h>

/* A position, as a move from a node of the tree. */
typedef struct {
    int64_t score;
    int32_t rank;
    uint32_t parent;
    uint32_t hash;
    uint16_t moves;
    uint8_t x, y;
} Candidate;

typedef struct {
    Candidate *items; /* in order of arrival, which keeps relatives together */
    uint32_t count, capacity, keep;
    int32_t floor; /* a candidate must rank above this */
} Layer;

/* Only the next few layers have room for the whole width; few good moves reach farther. */
typedef struct {
    Layer *all;
    uint32_t count, near, width;
    uint32_t near_capacity, far_capacity;
    Candidate *near_items;
    uint32_t *scratch;
} Layers;

/* `reach` is how many layers ahead a move can land. */
size_t layers_bytes(uint32_t count, uint32_t reach, uint32_t width);
void layers_place(Layers *layers, uint32_t count, uint32_t reach, uint32_t width, void *memory);

/* Drops all but the layer's best `keep`, and raises its floor. */
void layers_prune(Layers *layers, Layer *layer, uint32_t keep);

static inline void layers_add(Layers *layers, Layer *layer, const Candidate *candidate) {
    assert(layer->count < layer->capacity);
    layer->items[layer->count++] = *candidate;
    if (layer->count == layer->capacity) {
        layers_prune(layers, layer, layer->keep);
    }
}

/* The layer's best distinct positions, at most `width`. Layers are opened in order. */
const Layer *layers_open(Layers *layers, uint32_t index, uint32_t width);

#endif
