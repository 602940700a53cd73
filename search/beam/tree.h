/* The trail of a beam, with its boards. Boards are kept only for recent nodes; any other is
 * replayed from its nearest ancestor that has one, so a position costs 8 bytes. */
#ifndef SAMEBOT_SEARCH_BEAM_TREE_H
#define SAMEBOT_SEARCH_BEAM_TREE_H

#include <assert.h>

#include "search/beam/layers.h"
#include "search/beam/packed/kernel.h"
#include "search/trail.h"

typedef struct {
    TrailNode *nodes; /* 0 is the root */
    uint32_t count, capacity;
    uint32_t slots; /* for boards: a power of two. Node n may be in slot n % slots */
    uint32_t *owners;
    uint64_t *boards; /* the slots, then the root's */
    size_t words;
    uint32_t collections; /* so far; each gives the nodes new numbers */
} BeamTree;

size_t tree_bytes(const Shape *shape, uint32_t capacity, uint32_t slots);
void tree_place(BeamTree *tree, const Shape *shape, const Field *root, uint32_t capacity,
                uint32_t slots, void *memory);

static inline uint32_t tree_add(BeamTree *tree, const Candidate *candidate) {
    assert(tree->count < tree->capacity);
    tree->nodes[tree->count] = (TrailNode){candidate->parent, {candidate->x, candidate->y}};
    return tree->count++;
}

/* Reads another tree's nodes from now on, and drops the boards that no longer match them. */
void tree_follow(BeamTree *tree, const BeamTree *other);

/* Valid until the next call. */
const uint64_t *tree_board(BeamTree *tree, Scan *scan, uint32_t node);

/* Drops the nodes that no candidate of the layers from `first` on descends from. */
void tree_collect(BeamTree *tree, Layers *layers, uint32_t first);

#endif
