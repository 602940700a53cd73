/* A trail: the positions that a search has kept, each as a move from an earlier one. */
#ifndef SAMEBOT_SEARCH_TRAIL_H
#define SAMEBOT_SEARCH_TRAIL_H

#include "field.h"

typedef struct {
    uint32_t parent; /* an index into the same array */
    Move move;
} TrailNode;

/* Writes the last `count` moves that lead to a node. */
static inline void trail_moves(const TrailNode *nodes, uint32_t node, Move *moves, uint32_t count) {
    for (; count > 0; node = nodes[node].parent) {
        moves[--count] = nodes[node].move;
    }
}

#endif
