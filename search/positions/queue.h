/* A priority queue of a graph's nodes, ranked by outcomes. */
#ifndef SAMEBOT_SEARCH_POSITIONS_QUEUE_H
#define SAMEBOT_SEARCH_POSITIONS_QUEUE_H

#include "search/positions/graph.h"

typedef struct {
    Outcome rank;
    uint32_t node;
} QueueItem;

typedef enum { QUEUE_WORST_FIRST = -1, QUEUE_BEST_FIRST = 1 } QueueOrder;

typedef struct {
    ChunkedArray items; /* a binary heap */
    const Graph *graph;
    Objective objective;
    QueueOrder order;
} Queue;

Queue queue_empty(const Graph *graph, Objective objective, QueueOrder order);

/* Adds a node, or gives it a new rank. False when memory runs out. */
bool queue_put(Queue *queue, Worker *worker, uint32_t node, Outcome rank);

/* These two need a queue that is not empty. */
static inline QueueItem queue_first(const Queue *queue) {
    return *(const QueueItem *)chunked_at(&queue->items, 0);
}
void queue_drop_first(Queue *queue);

#endif
