#include "punter/styles/network.h"

#include <stdlib.h>
#include <string.h>

/* Turns `sets` into each site's node. */
static void number_nodes(Network *network, const Map *map, uint32_t *sets, uint32_t *numbers) {
    memset(numbers, 0xFF, map->site_count * sizeof *numbers);
    for (uint32_t i = 0; i < map->mine_count + map->site_count; i++) {
        uint32_t *number =
            &numbers[sets[i < map->mine_count ? map->mines[i] : i - map->mine_count]];
        *number = *number == MAP_NONE ? network->node_count++ : *number;
        if (i < map->mine_count) {
            network->mine_nodes[i] = *number;
            network->tree_count = network->node_count;
        }
    }
    for (uint32_t site = 0; site < map->site_count; site++) {
        const uint32_t node = sets[site] = numbers[sets[site]];
        network->sizes[node]++;
        for (uint32_t mine = 0; mine < map->mine_count; mine++) {
            network->worths[node * map->mine_count + mine] += (double)map_worth(map, mine, site);
        }
    }
}

static void list_edges(Network *network, const Position *position, uint32_t punter,
                       const uint32_t *nodes) {
    const Map *map = &position->map;
    for (int shares = 0; shares <= (network->options > 0); shares++) {
        for (uint32_t river = 0; river < map->river_count; river++) {
            const NetworkEdge edge = {
                {nodes[map->rivers[river].ends[0]], nodes[map->rivers[river].ends[1]]}, river};
            if (edge.ends[0] != edge.ends[1] &&
                (shares ? position_can_share(position, punter, river)
                        : position_is_free(position, river))) {
                network->edges[network->edge_count++] = edge;
                network->free_count += !shares;
                network->firsts[edge.ends[0] + 2]++;
                network->firsts[edge.ends[1] + 2]++;
            }
        }
    }
    for (uint32_t node = 0; node < network->node_count; node++) {
        network->firsts[node + 2] += network->firsts[node + 1];
    }
    for (uint32_t end = 0; end < 2 * network->edge_count; end++) {
        const uint32_t *ends = network->edges[end / 2].ends;
        network->arcs[network->firsts[ends[end % 2] + 1]++] = (Arc){ends[1 - end % 2], end / 2};
    }
}

bool network_init(Network *network, const Position *position, uint32_t punter) {
    const Map *map = &position->map;
    const size_t sites = map->site_count + 2;
    uint32_t *sets = calloc(2 * sites, sizeof *sets);
    *network = (Network){.mine_count = map->mine_count,
                         .nodes = sets,
                         .options = position_options_left(position, punter),
                         .edges = calloc(map->river_count + 1, sizeof *network->edges),
                         .firsts = calloc(sites, sizeof *network->firsts),
                         .arcs = calloc(2 * map->river_count + 1, sizeof *network->arcs),
                         .sizes = calloc(sites, sizeof *network->sizes),
                         .mine_nodes = calloc(map->mine_count + 1, sizeof *network->mine_nodes),
                         .worths = calloc(sites * map->mine_count + 1, sizeof *network->worths)};
    const bool has_room = sets && network->edges && network->firsts && network->arcs &&
                          network->sizes && network->mine_nodes && network->worths;
    if (has_room) {
        position_score(position, punter, sets);
        number_nodes(network, map, sets, sets + sites);
        list_edges(network, position, punter, sets);
    }
    return has_room;
}

void network_free(Network *network) {
    free(network->nodes);
    free(network->edges);
    free(network->firsts);
    free(network->arcs);
    free(network->sizes);
    free(network->mine_nodes);
    free(network->worths);
}

double network_gain(const Network *network, uint32_t first, uint32_t second) {
    const uint32_t mines = network->mine_count;
    double gain = 0;
    for (uint32_t mine = 0;
         (first < network->tree_count || second < network->tree_count) && mine < mines; mine++) {
        gain += network->mine_nodes[mine] == first ? network->worths[second * mines + mine] : 0;
        gain += network->mine_nodes[mine] == second ? network->worths[first * mines + mine] : 0;
    }
    return gain;
}

uint32_t network_best_river(const Network *network) {
    uint32_t best = MAP_NONE;
    double most = -1;
    for (const NetworkEdge *edge = network->edges; edge < network->edges + network->free_count;
         edge++) {
        const double gain = network_gain(network, edge->ends[0], edge->ends[1]);
        best = gain > most ? edge->river : best;
        most = gain > most ? gain : most;
    }
    return best;
}

bool ways_init(Ways *ways, const Network *network) {
    *ways = (Ways){.distances = calloc(network->node_count + 1, sizeof *ways->distances),
                   .order = calloc(network->node_count + 1, sizeof *ways->order),
                   .back = calloc(network->node_count + 1, sizeof *ways->back),
                   .open = calloc(network->edge_count + 1, sizeof *ways->open)};
    return ways->distances && ways->order && ways->back && ways->open;
}

void ways_free(Ways *ways) {
    free(ways->distances);
    free(ways->order);
    free(ways->back);
    free(ways->open);
}

void ways_open(Ways *ways, const Network *network, bool with_options) {
    memset(ways->open, with_options, network->edge_count);
    memset(ways->open, 1, network->free_count);
}

void ways_find(Ways *ways, const Network *network, uint32_t from, uint32_t goal) {
    uint32_t *distances = memset(ways->distances, 0xFF, network->node_count * sizeof *distances);
    uint32_t reached = 1;
    distances[from] = 0;
    ways->order[0] = from;
    for (uint32_t head = 0; head < reached && ways->order[head] != goal; head++) {
        const uint32_t node = ways->order[head];
        for (const Arc *arc = network->arcs + network->firsts[node];
             arc < network->arcs + network->firsts[node + 1]; arc++) {
            if (ways->open[arc->edge] & (distances[arc->node] == MAP_NONE)) {
                distances[arc->node] = distances[node] + 1;
                ways->back[arc->node] = (Arc){node, arc->edge};
                ways->order[reached++] = arc->node;
            }
        }
    }
    ways->reached = reached;
}
