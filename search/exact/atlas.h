/* Every position that a search has reached from the start, and the means to reach more: what astar
 * and bfs have in common. */
#ifndef SAMEBOT_SEARCH_EXACT_ATLAS_H
#define SAMEBOT_SEARCH_EXACT_ATLAS_H

#include "search/positions/graph.h"
#include "search/positions/space.h"

typedef struct {
    Desk desk;
    Space space;
    Purse purse;
    Graph graph;
    Pile child;           /* room for one position */
    uint32_t node;        /* the one last visited, */
    uint32_t next, moves; /* and which of its moves are still to follow */
} Atlas;

/* With the start as node 0. False when memory runs out; atlas_close is safe even then. */
bool atlas_open(Atlas *atlas, Worker *worker, const Strategy *strategy, bool has_depth);
void atlas_close(Atlas *atlas);

/* Lists a node's moves. False if its game is finished, which is then offered. */
bool atlas_visit(Atlas *atlas, uint32_t node);

/* Finds or adds the node that a move of the visited one leads to. GRAPH_NONE when memory runs
 * out. A new node has no parent until atlas_adopt. */
uint32_t atlas_follow(Atlas *atlas, const Branch *branch);
void atlas_adopt(Atlas *atlas, uint32_t child, const Branch *branch, int64_t score);

/* For a search that must give up: offers the way to the visited node as the start of a game. */
void atlas_offer_start(Atlas *atlas);

#endif
