/* A chained hash table that splits one chain for each node added, so it never stops to rehash.
 * Node i holds the head of chain i. */
#include "search/positions/graph.h"

#include <assert.h>
#include <string.h>

#include "search/positions/codec.h"

Graph graph_empty(uint32_t words) {
    return (Graph){chunked_empty(sizeof(GraphNode) + words * sizeof(uint64_t)), words};
}

static uint32_t *graph_head(const Graph *graph, const uint64_t *position) {
    const uint64_t hash = codec_hash(position, graph->words);
    return &graph_at(graph, codec_slot(hash, graph->nodes.count))->head;
}

static void graph_link(Graph *graph, uint32_t index) {
    GraphNode *node = graph_at(graph, index);
    uint32_t *head = graph_head(graph, node->position);
    node->chain = *head;
    *head = index;
}

uint32_t graph_find(const Graph *graph, const uint64_t *position) {
    uint32_t index = graph->nodes.count > 0 ? *graph_head(graph, position) : GRAPH_NONE;
    while (index != GRAPH_NONE &&
           !codec_equal(graph_at(graph, index)->position, position, graph->words)) {
        index = graph_at(graph, index)->chain;
    }
    return index;
}

static void graph_split(Graph *graph, uint32_t chain) {
    uint32_t index = graph_at(graph, chain)->head;
    graph_at(graph, chain)->head = GRAPH_NONE;
    while (index != GRAPH_NONE) {
        const uint32_t next = graph_at(graph, index)->chain;
        graph_link(graph, index);
        index = next;
    }
}

uint32_t graph_add(Graph *graph, Worker *worker, const uint64_t *position) {
    assert(graph_find(graph, position) == GRAPH_NONE);
    const uint32_t index = graph->nodes.count;
    GraphNode *node = chunked_push(&graph->nodes, worker);
    if (node == NULL) {
        return GRAPH_NONE;
    }
    *node = (GraphNode){.parent = GRAPH_NONE, .place = GRAPH_NONE, .head = GRAPH_NONE};
    memcpy(node->position, position, graph->words * sizeof *position);
    if (index > 0) {
        graph_split(graph, codec_slot(index, index));
    }
    graph_link(graph, index);
    return index;
}

void graph_replace(Graph *graph, uint32_t index, const uint64_t *position) {
    GraphNode *node = graph_at(graph, index);
    assert(graph_find(graph, node->position) == index && graph_find(graph, position) == GRAPH_NONE);
    uint32_t *link = graph_head(graph, node->position);
    while (*link != index) {
        link = &graph_at(graph, *link)->chain;
    }
    *link = node->chain;
    memcpy(node->position, position, graph->words * sizeof *position);
    graph_link(graph, index);
}

/* A node's `depth` may be stale once an ancestor is reached by a better way, so this counts. */
uint32_t graph_line(const Graph *graph, uint32_t index, Move *moves) {
    uint32_t count = 0;
    for (uint32_t at = index; at != 0; at = graph_at(graph, at)->parent) {
        count++;
    }
    for (uint32_t i = count; i > 0; index = graph_at(graph, index)->parent) {
        moves[--i] = graph_at(graph, index)->move;
    }
    return count;
}
