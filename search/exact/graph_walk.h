/* Every position that a search has reached from the start, and the means to reach more: what astar
 * and bfs have in common. */
#ifndef SAMEBOT_SEARCH_EXACT_GRAPH_WALK_H
#define SAMEBOT_SEARCH_EXACT_GRAPH_WALK_H

#include "search/positions/codec.h"
#include "search/positions/graph.h"

typedef struct {
    Worker *worker;
    Playout playout;
    Codec codec;
    Graph graph;
    Vector child;         /* room for one position */
    uint32_t node;        /* the node that was last visited */
    uint32_t next, moves; /* the next of its moves to follow, and their number */
} GraphWalk;

/* Opens a graph whose node 0 is the start. False when memory runs out. */
bool walk_open(GraphWalk *walk, Worker *worker, bool has_depth);

/* Lists a node's moves. False if its game is finished, which is then offered. */
bool walk_visit(GraphWalk *walk, uint32_t node);

/* Finds or adds the node that a move of the visited one leads to. GRAPH_NONE when memory runs
 * out. A new node has no parent until walk_adopt. */
uint32_t walk_follow(GraphWalk *walk, const PackedMove *branch);
void walk_adopt(GraphWalk *walk, uint32_t child, const PackedMove *branch, int64_t score);

/* For a search that must give up: offers the way to the visited node as the start of a game. */
void walk_offer_start(GraphWalk *walk);

/* A strategy's round. `advance` does the work of one position, and returns false at the end. */
static inline bool walk_round(Worker *worker, GraphWalk *walk, bool advance(void *), void *state) {
    while (advance(state)) {
        if (!worker_spend(worker, 1)) {
            if (worker_stopping(worker)) {
                walk_offer_start(walk);
            }
            return true;
        }
    }
    return false;
}

#endif
