/* `prototyp`, after the contest entry of that name: two searches at once, each with a best so far.
 * One looks for a *choke*, a river on the shortest path between two trees whose loss parts them or
 * makes the path much longer. Without one, the other search grows the trees. */
#include <stdlib.h>

#include "base/numbers.h"
#include "punter/styles/network.h"
#include "punter/styles/style.h"

#define PROTOTYP_CHOKE 1.3 /* times as long */

enum { PROTOTYP_REACH = 2 }; /* rivers from a tree within which a site counts as near */

typedef struct {
    const Turn *turn;
    const Network *network;
    uint32_t river; /* the best so far, or MAP_NONE */
} Search;

typedef struct {
    Search *search;
    const Network *network;
    Ways ways, detour;
    double worst; /* of the chokes so far: how many times as long the detour is */
} Chokes;

/* Whether the way to `goal` needs no more options than there are. */
static bool is_affordable(const Chokes *chokes, uint32_t goal) {
    uint32_t options = 0;
    for (uint32_t node = goal; chokes->ways.distances[node] > 0;
         node = chokes->ways.back[node].node) {
        options += chokes->ways.back[node].edge >= chokes->network->free_count;
    }
    return options <= chokes->network->options;
}

/* Among chokes that part the trees, that of the shortest path is the worst. */
static void try_path(Chokes *chokes, uint32_t from, uint32_t goal) {
    const Ways *ways = &chokes->ways;
    Ways *detour = &chokes->detour;
    for (uint32_t node = goal; node != from && turn_has_time(chokes->search->turn);
         node = ways->back[node].node) {
        const uint32_t edge = ways->back[node].edge;
        detour->open[edge] = 0;
        ways_find(detour, chokes->network, from, goal);
        detour->open[edge] = 1;
        const double ratio = (double)detour->distances[goal] / ways->distances[goal];
        if (ratio >= PROTOTYP_CHOKE && ratio > chokes->worst) {
            chokes->worst = ratio;
            chokes->search->river = chokes->network->edges[edge].river;
        }
    }
}

static void find_chokes(Search *search, const Network *network, bool with_options) {
    Chokes chokes = {search, .network = network};
    const bool has_room = ways_init(&chokes.ways, network) && ways_init(&chokes.detour, network);
    for (uint32_t from = 0; has_room && from < network->tree_count && turn_has_time(search->turn);
         from++) {
        ways_open(&chokes.ways, network, with_options);
        ways_open(&chokes.detour, network, with_options);
        ways_find(&chokes.ways, network, from, MAP_NONE);
        for (uint32_t goal = from + 1; goal < network->tree_count; goal++) {
            if (chokes.ways.distances[goal] != MAP_NONE && is_affordable(&chokes, goal)) {
                try_path(&chokes, from, goal);
            }
        }
    }
    ways_free(&chokes.ways);
    ways_free(&chokes.detour);
}

/* Ours on free paths, then ours on paths with options, then a lone opponent's. */
static void *search_chokes(void *argument) {
    Search *search = argument;
    const Turn *turn = search->turn;
    find_chokes(search, search->network, false);
    if (search->river == MAP_NONE && search->network->options > 0) {
        find_chokes(search, search->network, true);
    }
    Network theirs = {0};
    if (search->river == MAP_NONE && turn->position->punters == 2 && turn_has_time(turn) &&
        network_init(&theirs, turn->position, 1 - turn->me)) {
        find_chokes(search, &theirs, false);
    }
    network_free(&theirs);
    return NULL;
}

/* Marks the nodes within `reach` free rivers that have no mark as high, and returns their sites. */
static uint32_t mark_near(const Network *network, uint32_t node, uint32_t reach, uint32_t mark,
                          uint32_t *marks) {
    uint32_t sites = marks[node] < mark ? network->sizes[node] : 0;
    marks[node] = MAX(marks[node], mark);
    for (uint32_t i = network->firsts[node]; reach > 0 && i < network->firsts[node + 1]; i++) {
        const Arc arc = network->arcs[i];
        if (arc.edge < network->free_count && arc.node >= network->tree_count) {
            sites += mark_near(network, arc.node, reach - 1, mark, marks);
        }
    }
    return sites;
}

/* Fewest trees, then most sites near a tree, then score. */
static void *search_growth(void *argument) {
    Search *search = argument;
    const Network *network = search->network;
    uint32_t *marks = calloc(network->node_count + 1, sizeof *marks);
    for (uint32_t tree = 0; marks && tree < network->tree_count && turn_has_time(search->turn);
         tree++) {
        mark_near(network, tree, PROTOTYP_REACH, UINT32_MAX, marks);
    }
    uint32_t most_sites = 0;
    double most_gain = -1;
    for (uint32_t i = 0; marks && i < network->free_count && turn_has_time(search->turn); i++) {
        const NetworkEdge *edge = &network->edges[i];
        const uint32_t outer = MAX(edge->ends[0], edge->ends[1]);
        if (MIN(edge->ends[0], edge->ends[1]) >= network->tree_count) {
            continue;
        }
        const uint32_t sites = outer < network->tree_count
                                   ? UINT32_MAX
                                   : mark_near(network, outer, PROTOTYP_REACH, i + 1, marks);
        const double gain = network_gain(network, edge->ends[0], edge->ends[1]);
        if (sites > most_sites || (sites == most_sites && gain > most_gain)) {
            most_sites = sites;
            most_gain = gain;
            search->river = edge->river;
        }
    }
    free(marks);
    return NULL;
}

static uint32_t prototyp_choose(const Turn *turn) {
    Network network;
    Search chokes = {turn, &network, MAP_NONE};
    Search growth = chokes;
    if (network_init(&network, turn->position, turn->me)) {
        style_run_both(search_growth, &growth, search_chokes, &chokes);
    }
    network_free(&network);
    return chokes.river != MAP_NONE ? chokes.river : growth.river;
}

const Style prototyp_style = {"prototyp", .choose = prototyp_choose};
