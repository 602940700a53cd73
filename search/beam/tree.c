#include "search/beam/tree.h"

#include <string.h>

size_t tree_bytes(const Shape *shape, uint32_t capacity, uint32_t slots) {
    return (slots + (size_t)1) * shape_words(shape) * sizeof(uint64_t) +
           (size_t)capacity * sizeof(TrailNode) + slots * sizeof(uint32_t);
}

void tree_place(BeamTree *tree, const Shape *shape, const Field *root, uint32_t capacity,
                uint32_t slots, void *memory) {
    *tree = (BeamTree){.count = 1, .capacity = capacity, .slots = slots, .boards = memory};
    tree->words = shape_words(shape);
    tree->nodes = (TrailNode *)(tree->boards + (slots + (size_t)1) * tree->words);
    tree->owners = (uint32_t *)(tree->nodes + capacity);
    tree->nodes[0] = (TrailNode){0};
    memset(tree->owners, 0, slots * sizeof *tree->owners);
    kernel_pack(shape, root, tree->boards + slots * tree->words);
}

void tree_follow(BeamTree *tree, const BeamTree *other) {
    if (tree->collections != other->collections) {
        memset(tree->owners, 0, tree->slots * sizeof *tree->owners);
    }
    tree->collections = other->collections;
    tree->nodes = other->nodes;
}

const uint64_t *tree_board(BeamTree *tree, Scan *scan, uint32_t node) {
    const uint32_t mask = tree->slots - 1;
    uint32_t path[KERNEL_MAX_BLOCKS];
    uint32_t length = 0;
    for (; node != 0 && tree->owners[node & mask] != node; node = tree->nodes[node].parent) {
        path[length++] = node;
    }
    const uint64_t *board = tree->boards + (node == 0 ? tree->slots : node & mask) * tree->words;
    while (length > 0) {
        node = path[--length];
        uint64_t *next = tree->boards + (node & mask) * tree->words;
        scan->kernel->play(scan, board, tree->nodes[node].move.x, tree->nodes[node].move.y, next);
        tree->owners[node & mask] = node;
        board = next;
    }
    return board;
}

/* While collecting, this bit of a node's column marks it. No kernel has so many columns. */
enum { TREE_LIVE = 1 << 15 };

static bool tree_is_live(const BeamTree *tree, uint32_t node) {
    return (tree->nodes[node].move.x & TREE_LIVE) != 0;
}

static void tree_mark(BeamTree *tree, const Layers *layers, uint32_t first) {
    for (const Layer *layer = layers->all + first; layer < layers->all + layers->count; layer++) {
        for (uint32_t i = 0; i < layer->count; i++) {
            tree->nodes[layer->items[i].parent].move.x |= TREE_LIVE;
        }
    }
    tree->nodes[0].move.x |= TREE_LIVE;
    for (uint32_t node = tree->count; node-- > 1;) {
        tree->nodes[tree->nodes[node].parent].move.x |= tree->nodes[node].move.x & TREE_LIVE;
    }
}

/* A node's new number is how many live ones come before it. The board slots are given up to hold
 * that count for every `stride`th node. */
static uint32_t tree_new_number(const BeamTree *tree, uint32_t stride, uint32_t node) {
    uint32_t number = tree->owners[node / stride];
    for (uint32_t before = node - node % stride; before < node; before++) {
        number += tree_is_live(tree, before);
    }
    return number;
}

void tree_collect(BeamTree *tree, Layers *layers, uint32_t first) {
    tree_mark(tree, layers, first);
    const uint32_t stride = tree->count / tree->slots + 1;
    uint32_t live = 0;
    for (uint32_t node = 0; node < tree->count; node++) {
        if (node % stride == 0) {
            tree->owners[node / stride] = live;
        }
        if (tree_is_live(tree, node)) {
            tree->nodes[node].parent = tree_new_number(tree, stride, tree->nodes[node].parent);
            live++;
        }
    }
    for (Layer *layer = layers->all + first; layer < layers->all + layers->count; layer++) {
        for (uint32_t i = 0; i < layer->count; i++) {
            layer->items[i].parent = tree_new_number(tree, stride, layer->items[i].parent);
        }
    }
    live = 0;
    for (uint32_t node = 0; node < tree->count; node++) {
        if (tree_is_live(tree, node)) {
            tree->nodes[live] = tree->nodes[node];
            tree->nodes[live++].move.x ^= TREE_LIVE;
        }
    }
    tree->count = live;
    tree->collections++;
    memset(tree->owners, 0, tree->slots * sizeof *tree->owners);
}
