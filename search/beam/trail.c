#include "search/beam/trail.h"

#include <string.h>

size_t trail_bytes(const Shape *shape, uint32_t capacity, uint32_t slots) {
    return (slots + (size_t)1) * shape_words(shape) * sizeof(uint64_t) +
           (size_t)capacity * sizeof(TrailNode) + slots * sizeof(uint32_t);
}

void trail_place(Trail *trail, const Shape *shape, const Field *root, uint32_t capacity,
                 uint32_t slots, void *memory) {
    *trail = (Trail){.count = 1, .capacity = capacity, .slots = slots, .boards = memory};
    trail->words = shape_words(shape);
    trail->nodes = (TrailNode *)(trail->boards + (slots + (size_t)1) * trail->words);
    trail->owners = (uint32_t *)(trail->nodes + capacity);
    trail->nodes[0] = (TrailNode){0};
    memset(trail->owners, 0, slots * sizeof *trail->owners);
    kernel_pack(shape, root, trail->boards + slots * trail->words);
}

const uint64_t *trail_board(Trail *trail, Scan *scan, uint32_t node) {
    const uint32_t mask = trail->slots - 1;
    uint32_t path[KERNEL_MAX_BLOCKS];
    uint32_t length = 0;
    for (; node != 0 && trail->owners[node & mask] != node; node = trail->nodes[node].parent) {
        path[length++] = node;
    }
    const uint64_t *board = trail->boards + (node == 0 ? trail->slots : node & mask) * trail->words;
    while (length > 0) {
        node = path[--length];
        uint64_t *next = trail->boards + (node & mask) * trail->words;
        scan->kernel->play(scan, board, trail->nodes[node].x, trail->nodes[node].y, next);
        trail->owners[node & mask] = node;
        board = next;
    }
    return board;
}

void trail_moves(const Trail *trail, uint32_t node, Move *moves, uint32_t count) {
    for (; count > 0; node = trail->nodes[node].parent) {
        moves[--count] = (Move){trail->nodes[node].x, trail->nodes[node].y};
    }
}

static void trail_mark(Trail *trail, const Layers *layers, uint32_t first) {
    for (const Layer *layer = layers->all + first; layer < layers->all + layers->count; layer++) {
        for (uint32_t i = 0; i < layer->count; i++) {
            trail->nodes[layer->items[i].parent].is_live = true;
        }
    }
    trail->nodes[0].is_live = true;
    for (uint32_t node = trail->count; node-- > 1;) {
        trail->nodes[trail->nodes[node].parent].is_live |= trail->nodes[node].is_live;
    }
}

/* A node's new number is how many live ones come before it. The board slots are given up to hold
 * that count for every `stride`th node. */
static uint32_t trail_new_number(const Trail *trail, uint32_t stride, uint32_t node) {
    uint32_t number = trail->owners[node / stride];
    for (uint32_t before = node - node % stride; before < node; before++) {
        number += trail->nodes[before].is_live;
    }
    return number;
}

void trail_collect(Trail *trail, Layers *layers, uint32_t first) {
    trail_mark(trail, layers, first);
    const uint32_t stride = trail->count / trail->slots + 1;
    uint32_t live = 0;
    for (uint32_t node = 0; node < trail->count; node++) {
        if (node % stride == 0) {
            trail->owners[node / stride] = live;
        }
        if (trail->nodes[node].is_live) {
            trail->nodes[node].parent = trail_new_number(trail, stride, trail->nodes[node].parent);
            live++;
        }
    }
    for (Layer *layer = layers->all + first; layer < layers->all + layers->count; layer++) {
        for (uint32_t i = 0; i < layer->count; i++) {
            layer->items[i].parent = trail_new_number(trail, stride, layer->items[i].parent);
        }
    }
    live = 0;
    for (uint32_t node = 0; node < trail->count; node++) {
        if (trail->nodes[node].is_live) {
            trail->nodes[live] = trail->nodes[node];
            trail->nodes[live++].is_live = false;
        }
    }
    trail->count = live;
    memset(trail->owners, 0, trail->slots * sizeof *trail->owners);
}
