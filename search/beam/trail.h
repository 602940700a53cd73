/* The tree of moves that a beam has expanded. Boards are kept only for recent nodes; any other is
 * replayed from its nearest ancestor that has one, so a position costs 8 bytes. */
#ifndef SAMEBOT_SEARCH_BEAM_TRAIL_H
#define SAMEBOT_SEARCH_BEAM_TRAIL_H

#include "kernels/kernel.h"
#include "search/beam/layers.h"

typedef struct {
    uint32_t parent;
    uint8_t x, y;
    bool is_live; /* only while collecting */
} TrailNode;

typedef struct {
    TrailNode *nodes; /* 0 is the root */
    uint32_t count, capacity;
    uint32_t slots; /* for boards: a power of two. Node n may be in slot n % slots */
    uint32_t *owners;
    uint64_t *boards; /* the slots, then the root's */
    size_t words;
} Trail;

size_t trail_bytes(const Shape *shape, uint32_t capacity, uint32_t slots);
void trail_place(Trail *trail, const Shape *shape, const Field *root, uint32_t capacity,
                 uint32_t slots, void *memory);

static inline uint32_t trail_add(Trail *trail, const Candidate *candidate) {
    trail->nodes[trail->count] = (TrailNode){candidate->parent, candidate->x, candidate->y, false};
    return trail->count++;
}

/* Valid until the next call. */
const uint64_t *trail_board(Trail *trail, Scan *scan, uint32_t node);

/* Writes the `count` moves that lead to the node. */
void trail_moves(const Trail *trail, uint32_t node, Move *moves, uint32_t count);

/* Drops the nodes that no candidate of the layers from `first` on descends from. */
void trail_collect(Trail *trail, Layers *layers, uint32_t first);

#endif
