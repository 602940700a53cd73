/* The shortest game, level by level. Each level is first looked through for finished games and only
 * then expanded, so the answer is the best game of its length and no level is made in vain. */
#include "search/exact/atlas.h"

typedef struct {
    Atlas atlas;
    uint32_t level_start, level_end, cursor;
    bool is_expanding;
    bool has_finished, has_cleared; /* some game */
} BreadthFirst;

static void bfs_close(Worker *worker, void *state) {
    atlas_close(&((BreadthFirst *)state)->atlas);
    worker_release(worker, state);
}

static void *bfs_open(Worker *worker, uint32_t argument) {
    (void)argument;
    BreadthFirst *search = worker_index(worker) == 0 ? worker_alloc(worker, sizeof *search) : NULL;
    if (search == NULL) {
        return NULL;
    }
    *search = (BreadthFirst){.level_end = 1};
    if (!atlas_open(&search->atlas, worker, &bfs_strategy, false)) {
        bfs_close(worker, search);
        return NULL;
    }
    return search;
}

/* A position counts only on the first level that reaches it. False when memory runs out. */
static bool bfs_follow(BreadthFirst *search) {
    Atlas *atlas = &search->atlas;
    const Branch branch = space_branch(&atlas->space, atlas->next++);
    const int64_t score = graph_at(&atlas->graph, atlas->node)->score +
                          rules_group(&atlas->desk.task->rules, branch.size);
    const uint32_t child = atlas_follow(atlas, &branch);
    if (child == GRAPH_NONE) {
        atlas_offer_start(atlas);
        return false;
    }
    const GraphNode *node = graph_at(&atlas->graph, child);
    if (node->parent == GRAPH_NONE || (child >= search->level_end && score > node->score)) {
        atlas_adopt(atlas, child, &branch, score);
    }
    return true;
}

/* After a pass over the level. False if the search is over. */
static bool bfs_turn(BreadthFirst *search) {
    Atlas *atlas = &search->atlas;
    const Goal *goal = &atlas->desk.task->goal;
    const bool counts_moves = goal->objective == OBJECTIVE_MOVES;
    if (search->is_expanding) {
        search->level_start = search->level_end;
        search->level_end = atlas->graph.nodes.count;
    }
    search->cursor = search->level_start;
    search->is_expanding = !search->is_expanding;
    const bool is_exhausted = search->level_start == search->level_end;
    if (is_exhausted || (counts_moves && search->has_cleared)) {
        desk_prove(&atlas->desk);
        return false;
    }
    return !(counts_moves || goal->clearing_only ? search->has_cleared : search->has_finished);
}

static bool bfs_advance(BreadthFirst *search) {
    Atlas *atlas = &search->atlas;
    if (search->is_expanding && atlas->next < atlas->moves) {
        return bfs_follow(search);
    }
    if (search->cursor == search->level_end) {
        atlas->next = atlas->moves;
        return bfs_turn(search);
    }
    if (!atlas_visit(atlas, search->cursor++)) {
        search->has_finished = true;
        search->has_cleared |= atlas->desk.field.blocks == 0;
    }
    return true;
}

static bool bfs_round(Worker *worker, void *state) {
    BreadthFirst *search = state;
    while (bfs_advance(search)) {
        if (!worker_spend(worker, 1)) {
            if (worker_stopping(worker)) {
                atlas_offer_start(&search->atlas);
            }
            return true;
        }
    }
    return false;
}

const Strategy bfs_strategy = {
    .name = "bfs",
    .summary = "breadth first: the shortest game",
    .open = bfs_open,
    .round = bfs_round,
    .close = bfs_close,
};
