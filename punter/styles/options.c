#include "punter/styles/options.h"

#include <stdlib.h>

typedef struct {
    double gain;
    uint32_t options, first_edge;
} Reach;

Bridge options_best_bridge(const Turn *turn, const Network *network) {
    Bridge best = {MAP_NONE, 0};
    Ways ways;
    Reach *reaches = calloc(network->node_count + 1, sizeof *reaches);
    const bool has_room = ways_init(&ways, network) && reaches;
    for (uint32_t tree = 0;
         has_room && tree < network->tree_count && (tree == 0 || turn_has_time(turn)); tree++) {
        ways_open(&ways, network, true);
        ways_find(&ways, network, tree, MAP_NONE);
        reaches[tree] = (Reach){0};
        for (uint32_t i = 1;
             i < ways.reached && ways.distances[ways.order[i]] <= turn_moves_left(turn); i++) {
            const uint32_t node = ways.order[i];
            const Arc back = ways.back[node];
            const Reach *before = &reaches[back.node];
            const Reach reach = {before->gain + network_gain(network, tree, node),
                                 before->options + (back.edge >= network->free_count),
                                 back.node == tree ? back.edge : before->first_edge};
            reaches[node] = reach;
            if (reach.options <= network->options &&
                reach.gain / ways.distances[node] > best.gain) {
                best = (Bridge){network->edges[reach.first_edge].river,
                                reach.gain / ways.distances[node]};
            }
        }
    }
    ways_free(&ways);
    free(reaches);
    return best;
}
