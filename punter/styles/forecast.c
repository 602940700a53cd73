#include "punter/styles/forecast.h"

#include <math.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "punter/sets.h"

enum { FORECAST_LONGEST = 1024 };

/* Joined trees also share what the punter takes later. */
static void set_prizes(Forecast *forecast, const Odds *odds) {
    const Network *network = forecast->network;
    const uint32_t trees = network->tree_count;
    double means[MAP_MAX_MINES] = {0};
    double sites = 0;
    for (uint32_t node = 0; node < network->node_count; node++) {
        sites += network->sizes[node];
        for (uint32_t mine = 0; mine < network->mine_count; mine++) {
            means[network->mine_nodes[mine]] += network->worths[node * network->mine_count + mine];
        }
    }
    for (uint32_t a = 0; a < trees; a++) {
        for (uint32_t b = 0; b < trees; b++) {
            forecast->prizes[a * trees + b] =
                network_gain(network, a, b) + odds->growth * MIN(means[a], means[b]) / sites;
        }
    }
}

bool forecast_init(Forecast *forecast, const Network *network, const Odds *odds) {
    const size_t nodes = network->node_count + 1;
    const size_t trees = network->tree_count + 1;
    *forecast = (Forecast){network,
                           .sets = calloc(nodes, sizeof(uint32_t)),
                           .first_mines = calloc(nodes, sizeof(uint32_t)),
                           .next_mines = calloc(network->mine_count + 1, sizeof(uint32_t)),
                           .worths = calloc(nodes * network->mine_count + 1, sizeof(double)),
                           .distances = calloc(nodes * trees, sizeof(uint32_t)),
                           .prizes = calloc(trees * trees, sizeof(double)),
                           .discounts = calloc(FORECAST_LONGEST + 1, sizeof(double))};
    if (!ways_init(&forecast->ways, network) || !forecast->sets || !forecast->first_mines ||
        !forecast->next_mines || !forecast->worths || !forecast->distances || !forecast->prizes ||
        !forecast->discounts) {
        return false;
    }
    for (uint32_t length = 0; length < MIN(odds->moves, FORECAST_LONGEST); length++) {
        forecast->discounts[length] = pow(odds->discount, length);
    }
    set_prizes(forecast, odds);
    return true;
}

void forecast_free(Forecast *forecast) {
    ways_free(&forecast->ways);
    free(forecast->sets);
    free(forecast->first_mines);
    free(forecast->next_mines);
    free(forecast->worths);
    free(forecast->distances);
    free(forecast->prizes);
    free(forecast->discounts);
}

/* Returns the chance that it drew for the free rivers. */
static double draw_open(Forecast *forecast, const Odds *odds, Rng *rng) {
    const Network *network = forecast->network;
    const double chance =
        odds->least_open + (odds->most_open - odds->least_open) * rng_below(rng, 1024) / 1024;
    const uint64_t limits[] = {(uint64_t)(chance * 256), (uint64_t)(odds->shared * 256)};
    uint64_t bits = 0;
    for (uint32_t edge = 0; edge < network->edge_count; edge++, bits >>= 8) {
        bits = edge % 8 == 0 ? rng_next(rng) : bits;
        forecast->ways.open[edge] = (bits & 0xFF) < limits[edge >= network->free_count];
    }
    return chance;
}

static double worth_to_mines(const Forecast *forecast, uint32_t set, uint32_t other) {
    double worth = 0;
    for (uint32_t mine = forecast->first_mines[set]; mine != MAP_NONE;
         mine = forecast->next_mines[mine]) {
        worth += forecast->worths[other * forecast->network->mine_count + mine];
    }
    return worth;
}

/* Only the rivers that came out closed are judged, so each counts for the open ones too. */
void forecast_cuts(Forecast *forecast, const Odds *odds, Rng *rng, double weight, double *values) {
    const Network *network = forecast->network;
    const uint32_t mines = network->mine_count;
    const double scale = weight / (1 - draw_open(forecast, odds, rng));
    uint32_t *sets = forecast->sets;
    sets_reset(sets, network->node_count);
    for (uint32_t edge = 0; edge < network->edge_count; edge++) {
        if (forecast->ways.open[edge]) {
            sets_join(sets, network->edges[edge].ends[0], network->edges[edge].ends[1]);
        }
    }
    for (uint32_t node = 0; node < network->node_count; node++) {
        const uint32_t set = sets[node] = sets[sets[node]];
        double *sums = forecast->worths + set * mines;
        const double kept = set != node;
        for (uint32_t mine = 0; mine < mines; mine++) {
            sums[mine] = kept * sums[mine] + network->worths[node * mines + mine];
        }
        forecast->first_mines[node] = MAP_NONE;
    }
    for (uint32_t mine = 0; mine < mines; mine++) {
        forecast->next_mines[mine] = forecast->first_mines[sets[network->mine_nodes[mine]]];
        forecast->first_mines[sets[network->mine_nodes[mine]]] = mine;
    }
    for (const NetworkEdge *edge = network->edges; edge < network->edges + network->free_count;
         edge++) {
        const uint32_t a = sets[edge->ends[0]];
        const uint32_t b = sets[edge->ends[1]];
        if (a != b) {
            values[edge->river] +=
                scale * (worth_to_mines(forecast, a, b) + worth_to_mines(forecast, b, a));
        }
    }
}

static void judge_path(const Forecast *forecast, uint32_t first, uint32_t second, double weight,
                       double *values) {
    const Network *network = forecast->network;
    const uint32_t *from = forecast->distances + first * network->node_count;
    const uint32_t *to = forecast->distances + second * network->node_count;
    const uint32_t length = from[second];
    const double prize = weight * forecast->prizes[first * network->tree_count + second];
    for (const NetworkEdge *edge = network->edges; edge < network->edges + network->free_count;
         edge++) {
        const uint32_t shorter =
            MIN(from[edge->ends[0]] + to[edge->ends[1]], from[edge->ends[1]] + to[edge->ends[0]]);
        if (shorter < length) {
            values[edge->river] +=
                prize * (forecast->discounts[shorter] - forecast->discounts[length]);
        }
    }
}

void forecast_paths(Forecast *forecast, const Odds *odds, Rng *rng, double weight, double *values) {
    const Network *network = forecast->network;
    const uint32_t trees = network->tree_count;
    draw_open(forecast, odds, rng);
    for (uint32_t tree = 0; trees > 1 && tree < trees; tree++) {
        ways_find(&forecast->ways, network, tree, MAP_NONE);
        for (uint32_t node = 0; node < network->node_count; node++) {
            forecast->distances[tree * network->node_count + node] =
                MIN(forecast->ways.distances[node], FORECAST_LONGEST);
        }
    }
    for (uint32_t first = 0; first < trees; first++) {
        for (uint32_t second = first + 1; second < trees; second++) {
            judge_path(forecast, first, second, weight, values);
        }
    }
}
