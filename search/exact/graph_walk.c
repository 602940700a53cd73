#include "search/exact/graph_walk.h"

#include <assert.h>

bool walk_open(GraphWalk *walk, Worker *worker, bool has_depth) {
    walk->worker = worker;
    if (!worker_alloc_playout(worker, &walk->playout, true)) {
        return false;
    }
    codec_init(&walk->codec, &walk->playout, has_depth);
    walk->graph = graph_empty(walk->codec.words);
    if (!vector_reserve(&walk->child, walk->worker, walk->codec.words * sizeof(uint64_t))) {
        return false;
    }
    codec_pack(&walk->codec, &walk->playout.field, 0, walk->child.data);
    return graph_add(&walk->graph, walk->worker, walk->child.data) != GRAPH_NONE;
}

bool walk_visit(GraphWalk *walk, uint32_t node) {
    Playout *playout = &walk->playout;
    const GraphNode *at = graph_at(&walk->graph, node);
    TinyCells nothing = {0, 0};
    assert(graph_find(&walk->graph, at->position) == node);
    walk->node = node;
    walk->next = 0;
    walk->moves = at->depth < playout->task->goal.max_moves
                      ? codec_list(&walk->codec, at->position, &nothing)
                      : 0;
    if (walk->moves > 0) {
        return true;
    }
    codec_unpack(&walk->codec, at->position);
    playout->score = at->score;
    playout->count = at->depth;
    if (worker_wants(walk->worker, playout_outcome(playout))) {
        playout_replay(playout, graph_line(&walk->graph, node, playout->moves));
        worker_offer_playout(walk->worker, playout);
    }
    return false;
}

uint32_t walk_follow(GraphWalk *walk, const PackedMove *branch) {
    uint64_t *child = walk->child.data;
    codec_play(&walk->codec, graph_at(&walk->graph, walk->node)->position, branch, child);
    const uint32_t known = graph_find(&walk->graph, child);
    return known != GRAPH_NONE ? known : graph_add(&walk->graph, walk->worker, child);
}

void walk_adopt(GraphWalk *walk, uint32_t child, const PackedMove *branch, int64_t score) {
    GraphNode *node = graph_at(&walk->graph, child);
    node->score = score;
    node->parent = walk->node;
    node->depth = graph_at(&walk->graph, walk->node)->depth + 1;
    node->move = codec_cell_of(&walk->codec, branch);
}

void walk_offer_start(GraphWalk *walk) {
    worker_offer_start(walk->worker, &walk->playout,
                       graph_line(&walk->graph, walk->node, walk->playout.moves));
}
