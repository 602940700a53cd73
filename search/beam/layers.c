#include "search/beam/layers.h"

#include <stdbool.h>
#include <string.h>

#include "base/numbers.h"

enum { LAYERS_NEAR = 8, LAYERS_SCRATCH_FACTOR = 2, RADIX_BITS = 8 };

static Layers layers_measure(uint32_t count, uint32_t reach, uint32_t width) {
    Layers layers = {.count = count, .near = MIN(reach + 1, LAYERS_NEAR), .width = width};
    layers.near_capacity = width + width / 2 + 8;
    layers.far_capacity = reach < LAYERS_NEAR ? 0 : CLAMP(width / 4, MIN(width + 8, 64), 1 << 14);
    return layers;
}

static size_t layers_items(const Layers *layers) {
    return (size_t)layers->near * layers->near_capacity +
           (size_t)layers->count * layers->far_capacity;
}

size_t layers_bytes(uint32_t count, uint32_t reach, uint32_t width) {
    const Layers layers = layers_measure(count, reach, width);
    /* A layer's size is spelled out, so that what fits is the same on every machine. */
    _Static_assert(sizeof(Layer) <= 24, "a layer outgrew its room");
    return (size_t)count * 24 + layers_items(&layers) * sizeof(Candidate) +
           (size_t)layers.near_capacity * LAYERS_SCRATCH_FACTOR * sizeof(uint32_t);
}

static void layers_bring_near(Layers *layers, uint32_t index) {
    if (index < layers->count) {
        Layer *layer = &layers->all[index];
        Candidate *items =
            layers->near_items + (size_t)(index % layers->near) * layers->near_capacity;
        memcpy(items, layer->items, layer->count * sizeof *items);
        *layer = (Layer){items, layer->count, layers->near_capacity, layers->width, INT32_MIN};
    }
}

void layers_place(Layers *layers, uint32_t count, uint32_t reach, uint32_t width, void *memory) {
    *layers = layers_measure(count, reach, width);
    layers->near_items = memory;
    layers->all = (Layer *)(layers->near_items + layers_items(layers));
    layers->scratch = (uint32_t *)(layers->all + count);
    Candidate *far = layers->near_items + (size_t)layers->near * layers->near_capacity;
    const uint32_t keep = MIN(width, layers->far_capacity * 2 / 3);
    for (size_t i = 0; i < count; i++) {
        layers->all[i] =
            (Layer){far + i * layers->far_capacity, 0, layers->far_capacity, keep, INT32_MIN};
    }
    for (uint32_t i = 0; i + 1 < layers->near; i++) {
        layers_bring_near(layers, i);
    }
}

/* The nth smallest value, from 1, by radix selection. *nth becomes its place among its equals. */
static uint32_t select_smallest(uint32_t *values, uint32_t count, uint32_t spread, uint32_t *nth) {
    int shift = 0;
    while (spread >> shift >= 1 << RADIX_BITS) {
        shift++;
    }
    for (;; shift = MAX(shift - RADIX_BITS, 0)) {
        uint32_t tally[1 << RADIX_BITS] = {0};
        for (uint32_t i = 0; i < count; i++) {
            tally[(uint8_t)(values[i] >> shift)]++;
        }
        uint32_t digit = 0;
        while (tally[digit] < *nth) {
            *nth -= tally[digit++];
        }
        uint32_t kept = 0;
        for (uint32_t i = 0; i < count; i++) {
            values[kept] = values[i];
            kept += (uint8_t)(values[i] >> shift) == digit;
        }
        count = kept;
        if (shift == 0 || count == 1) {
            return values[0];
        }
    }
}

void layers_prune(Layers *layers, Layer *layer, uint32_t keep) {
    if (layer->count <= keep) {
        return;
    }
    Candidate *items = layer->items;
    int32_t top = INT32_MIN;
    for (uint32_t i = 0; i < layer->count; i++) {
        top = MAX(top, items[i].rank);
    }
    uint32_t spread = 0;
    for (uint32_t i = 0; i < layer->count; i++) {
        layers->scratch[i] = (uint32_t)top - (uint32_t)items[i].rank;
        spread |= layers->scratch[i];
    }
    uint32_t ties = keep;
    const uint32_t gap = select_smallest(layers->scratch, layer->count, spread, &ties);
    const int32_t floor = (int32_t)((int64_t)top - gap);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < layer->count; i++) {
        const bool tied = items[i].rank == floor && ties > 0;
        ties -= tied;
        items[kept] = items[i];
        kept += (items[i].rank > floor) | tied;
    }
    layer->count = kept;
    layer->floor = floor;
}

/* Keeps the best way to each position. */
static void layers_merge_twins(Layers *layers, Layer *layer) {
    const uint32_t slots = layer->count * LAYERS_SCRATCH_FACTOR;
    uint32_t *table = layers->scratch; /* an item's index plus one */
    memset(table, 0, slots * sizeof *table);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < layer->count; i++) {
        const Candidate candidate = layer->items[i];
        uint32_t slot = (uint32_t)((uint64_t)candidate.hash * slots >> 32);
        while (table[slot] != 0 && layer->items[table[slot] - 1].hash != candidate.hash) {
            slot = slot + 1 < slots ? slot + 1 : 0;
        }
        if (table[slot] == 0) {
            layer->items[kept++] = candidate;
            table[slot] = kept;
        } else if (candidate.rank > layer->items[table[slot] - 1].rank) {
            layer->items[table[slot] - 1] = candidate;
        }
    }
    layer->count = kept;
}

const Layer *layers_open(Layers *layers, uint32_t index, uint32_t width) {
    Layer *layer = &layers->all[index];
    layers_bring_near(layers, index + layers->near - 1);
    layers_merge_twins(layers, layer);
    layers_prune(layers, layer, width);
    return layer;
}
