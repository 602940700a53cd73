#include "search/exact/atlas.h"

bool atlas_open(Atlas *atlas, Worker *worker, const Strategy *strategy, bool has_depth) {
    *atlas = (Atlas){0};
    if (!desk_open(&atlas->desk, worker)) {
        return false;
    }
    space_init(&atlas->space, &atlas->desk, has_depth);
    atlas->purse = purse_open(worker, strategy);
    /* The solver needs this much to complete a game that was cut short. */
    const size_t spare = 2 * desk_groups_bytes(atlas->desk.task) + atlas->purse.left / 32;
    atlas->purse.left -= spare < atlas->purse.left ? spare : 0;
    atlas->graph = graph_empty(atlas->space.words);
    if (!pile_reserve(&atlas->child, &atlas->purse, atlas->space.words * sizeof(uint64_t))) {
        return false;
    }
    space_pack(&atlas->space, &atlas->desk.field, 0, atlas->child.data);
    return graph_add(&atlas->graph, &atlas->purse, atlas->child.data) != GRAPH_NONE;
}

void atlas_close(Atlas *atlas) {
    shelf_free(&atlas->graph.nodes, &atlas->purse);
    pile_free(&atlas->child, &atlas->purse);
    desk_close(&atlas->desk);
}

bool atlas_visit(Atlas *atlas, uint32_t node) {
    Desk *desk = &atlas->desk;
    const GraphNode *at = graph_at(&atlas->graph, node);
    TinyCells nothing = {0, 0};
    atlas->node = node;
    atlas->next = 0;
    atlas->moves = at->depth < desk->task->goal.max_moves
                       ? space_list(&atlas->space, at->position, &nothing)
                       : 0;
    if (atlas->moves > 0) {
        return true;
    }
    space_unpack(&atlas->space, at->position);
    desk->score = at->score;
    desk->count = at->depth;
    if (worker_wants(desk->worker, desk_outcome(desk))) {
        desk_replay(desk, graph_line(&atlas->graph, node, desk->moves));
        desk_finish(desk);
    }
    return false;
}

uint32_t atlas_follow(Atlas *atlas, const Branch *branch) {
    uint64_t *child = atlas->child.data;
    space_play(&atlas->space, graph_at(&atlas->graph, atlas->node)->position, branch, child);
    const uint32_t known = graph_find(&atlas->graph, child);
    return known != GRAPH_NONE ? known : graph_add(&atlas->graph, &atlas->purse, child);
}

void atlas_adopt(Atlas *atlas, uint32_t child, const Branch *branch, int64_t score) {
    GraphNode *node = graph_at(&atlas->graph, child);
    node->score = score;
    node->parent = atlas->node;
    node->depth = graph_at(&atlas->graph, atlas->node)->depth + 1;
    node->move = space_move(&atlas->space, branch);
}

void atlas_offer_start(Atlas *atlas) {
    desk_offer_start(&atlas->desk, graph_line(&atlas->graph, atlas->node, atlas->desk.moves));
}
