#include "search/positions/queue.h"

#include <assert.h>

Queue queue_empty(const Graph *graph, Objective objective, QueueOrder order) {
    return (Queue){chunked_empty(sizeof(QueueItem)), graph, objective, order};
}

static QueueItem queue_at(const Queue *queue, uint32_t place) {
    return *(const QueueItem *)chunked_at(&queue->items, place);
}

static void queue_set(Queue *queue, uint32_t place, QueueItem item) {
    *(QueueItem *)chunked_at(&queue->items, place) = item;
    graph_at(queue->graph, item.node)->place = place;
}

static bool queue_precedes(const Queue *queue, QueueItem a, QueueItem b) {
    return outcome_compare(queue->objective, a.rank, b.rank) == (int)queue->order;
}

/* Puts an item in the hole at `place`, or as far above or below it as it belongs. */
static void queue_settle(Queue *queue, uint32_t place, QueueItem item) {
    const uint32_t count = queue->items.count;
    while (place > 0 && queue_precedes(queue, item, queue_at(queue, (place - 1) / 2))) {
        queue_set(queue, place, queue_at(queue, (place - 1) / 2));
        place = (place - 1) / 2;
    }
    while (place < count / 2) {
        uint32_t below = 2 * place + 1;
        below += below + 1 < count &&
                 queue_precedes(queue, queue_at(queue, below + 1), queue_at(queue, below));
        if (!queue_precedes(queue, queue_at(queue, below), item)) {
            break;
        }
        queue_set(queue, place, queue_at(queue, below));
        place = below;
    }
    queue_set(queue, place, item);
}

bool queue_put(Queue *queue, Worker *worker, uint32_t node, Outcome rank) {
    uint32_t place = graph_at(queue->graph, node)->place;
    if (place == GRAPH_NONE) {
        place = queue->items.count;
        if (chunked_push(&queue->items, worker) == NULL) {
            return false;
        }
    }
    queue_settle(queue, place, (QueueItem){rank, node});
    return true;
}

void queue_drop_first(Queue *queue) {
    assert(queue->items.count > 0);
    graph_at(queue->graph, queue_first(queue).node)->place = GRAPH_NONE;
    if (--queue->items.count > 0) {
        queue_settle(queue, 0, queue_at(queue, queue->items.count));
    }
}
