/* A set of packed positions, numbered in the order in which they were added. Each has a parent and
 * a move, which lead back to the start. */
#ifndef SAMEBOT_SEARCH_POSITIONS_GRAPH_H
#define SAMEBOT_SEARCH_POSITIONS_GRAPH_H

#include "search/positions/arrays.h"

#define GRAPH_NONE UINT32_MAX

typedef struct {
    int64_t score; /* of the groups alone */
    uint32_t parent, depth;
    Move move;
    uint32_t place;       /* in a Queue, or GRAPH_NONE */
    uint32_t head, chain; /* the links of the hash table */
    uint64_t position[];
} GraphNode;

typedef struct {
    ChunkedArray nodes;
    uint32_t words;
} Graph;

Graph graph_empty(uint32_t words);

static inline GraphNode *graph_at(const Graph *graph, uint32_t index) {
    return chunked_at(&graph->nodes, index);
}

uint32_t graph_find(const Graph *graph, const uint64_t *position); /* or GRAPH_NONE */

/* Adds a new position, with no parent. GRAPH_NONE when memory runs out. */
uint32_t graph_add(Graph *graph, Worker *worker, const uint64_t *position);

void graph_replace(Graph *graph, uint32_t index, const uint64_t *position); /* which must be new */

/* Writes the moves from the first node to this one, and returns how many. */
uint32_t graph_line(const Graph *graph, uint32_t index, Move *moves);

#endif
