/* The map as one punter sees it. Sites that its rivers join are one *node*, and the *edges* are the
 * rivers between nodes that it could still take. A node with a mine is a *tree*. */
#ifndef SAMEBOT_PUNTER_STYLES_NETWORK_H
#define SAMEBOT_PUNTER_STYLES_NETWORK_H

#include "punter/position.h"

typedef struct {
    uint32_t ends[2]; /* nodes */
    uint32_t river;
} NetworkEdge;

typedef struct {
    uint32_t node, edge;
} Arc;

typedef struct {
    uint32_t node_count, mine_count;
    uint32_t tree_count; /* the trees are the first nodes */
    uint32_t free_count; /* the free rivers are the first edges, and the rest need an option */
    uint32_t edge_count;
    uint32_t options; /* that it has left */
    NetworkEdge *edges;
    uint32_t *firsts; /* of each node's arcs, and their end */
    Arc *arcs;
    uint32_t *nodes;      /* by site */
    uint32_t *sizes;      /* by node, in sites */
    uint32_t *mine_nodes; /* by mine */
    double *worths;       /* node by node, what its sites score for each mine */
} Network;

/* False if memory runs out. Call network_free either way. */
bool network_init(Network *network, const Position *position, uint32_t punter);
void network_free(Network *network);

/* What joining two nodes scores at once. */
double network_gain(const Network *network, uint32_t first, uint32_t second);

uint32_t network_best_river(const Network *network); /* the free one that gains most, or MAP_NONE */

/* The shortest ways from one node. */
typedef struct {
    uint32_t *distances; /* MAP_NONE where there is no way */
    uint32_t *order;     /* of the nodes that were reached, nearest first */
    uint32_t reached;
    Arc *back;     /* by node, the last step of its way, reversed */
    uint8_t *open; /* by edge, whether a way may use it; the caller sets these */
} Ways;

bool ways_init(Ways *ways, const Network *network); /* as network_init */
void ways_free(Ways *ways);
void ways_open(Ways *ways, const Network *network,
               bool with_options); /* all edges of those kinds */

/* It may stop once it has reached `goal`, which can be MAP_NONE. */
void ways_find(Ways *ways, const Network *network, uint32_t from, uint32_t goal);

#endif
