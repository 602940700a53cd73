/* `best`: both cores draw random ends of the game for the whole move, and the river that matters
 * most in them is taken, be it to us or to a rival. A river that is ours can no longer be lost, and
 * so matters to nobody; the next weakest link then does. Options wait for the last moves, when the
 * gaps are known.
 *
 * Worths are in the mean of (ours - theirs) / (ours + theirs) against DiamondPrincess, on generated
 * maps. */
#include <stdlib.h>

#include "base/numbers.h"
#include "punter/styles/endgame.h"
#include "punter/styles/forecast.h"
#include "punter/styles/futures.h"
#include "punter/styles/options.h"

/* Beside ours, for all rivals together. Worth 0.2 in duels against 0.3. */
#define BEST_CUTS_OF_RIVALS 1.1
#define BEST_PATHS_OF_RIVALS 0.5
#define BEST_SHARED 0.2   /* the chance to count on an option; worth 0.05 in duels */
#define BEST_FOOTHOLD 0.3 /* for each rival but one; worth a place among 16 */

/* With fewer moves left than this for each punter, less of the map can still be ours. Worth 0.1
 * among 16. */
#define BEST_FULL_REACH 2.4

enum {
    BEST_THREADS = 2,
    BEST_MOST_RIVALS = 3,
    BEST_SIDES = 1 + BEST_MOST_RIVALS,
    BEST_CUTS_A_DRAW = 4, /* which take about as long as one draw of paths */
    BEST_MOST_PATH_STEPS =
        1 << 24, /* pairs of trees times edges: more could overrun the deadline */
};

typedef struct {
    const Turn *turn;
    Network networks[BEST_SIDES]; /* ours, and the strongest rivals' */
    uint32_t sides;
    Odds cuts, paths;
} Plan;

typedef struct {
    const Plan *plan;
    Rng rng;
    double *values; /* by river */
} Sampler;

static void best_draw(Sampler *sampler, Forecast *forecast, uint32_t side) {
    const bool is_ours = side == 0;
    const Plan *plan = sampler->plan;
    const Network *network = &plan->networks[side];
    const double rivals = MAX(plan->turn->position->punters - 1, 1);
    const double weight = (is_ours ? 1 : BEST_CUTS_OF_RIVALS / rivals) / BEST_CUTS_A_DRAW;
    for (int i = 0; i < BEST_CUTS_A_DRAW && turn_has_time(plan->turn); i++) {
        forecast_cuts(forecast, &plan->cuts, &sampler->rng, weight, sampler->values);
    }
    const uint64_t steps =
        (uint64_t)network->tree_count * network->tree_count / 2 * network->edge_count;
    if (steps <= BEST_MOST_PATH_STEPS && turn_has_time(plan->turn)) {
        forecast_paths(forecast, &plan->paths, &sampler->rng,
                       is_ours ? 1 : BEST_PATHS_OF_RIVALS / rivals, sampler->values);
    }
}

static void *best_sample(void *argument) {
    Sampler *sampler = argument;
    const Plan *plan = sampler->plan;
    Forecast forecasts[BEST_SIDES] = {0};
    bool has_room = true;
    for (uint32_t side = 0; side < plan->sides; side++) {
        has_room = has_room && turn_has_time(plan->turn) &&
                   forecast_init(&forecasts[side], &plan->networks[side], &plan->paths);
    }
    while (has_room && turn_has_time(plan->turn)) {
        for (uint32_t side = 0; side < plan->sides; side++) {
            best_draw(sampler, &forecasts[side], side);
        }
    }
    for (uint32_t side = 0; side < plan->sides; side++) {
        forecast_free(&forecasts[side]);
    }
    return NULL;
}

/* The rivals whose scores are highest. False if memory runs out. */
static bool best_add_rivals(Plan *plan) {
    const Position *position = plan->turn->position;
    int64_t scores[POSITION_MAX_PUNTERS] = {0};
    uint32_t *sets = calloc(position->map.site_count + 1, sizeof *sets);
    bool has_room = sets != NULL;
    for (uint32_t punter = 0; has_room && punter < position->punters && turn_has_time(plan->turn);
         punter++) {
        scores[punter] = position_score(position, punter, sets);
    }
    scores[plan->turn->me] = -1;
    while (has_room && plan->sides < MIN(position->punters, BEST_SIDES) &&
           turn_has_time(plan->turn)) {
        uint32_t rival = 0;
        for (uint32_t punter = 0; punter < position->punters; punter++) {
            rival = scores[punter] > scores[rival] ? punter : rival;
        }
        scores[rival] = -1;
        has_room = network_init(&plan->networks[plan->sides++], position, rival);
    }
    free(sets);
    return has_room;
}

static void best_set_odds(Plan *plan) {
    const uint32_t moves = turn_moves_left(plan->turn);
    const double reach = MIN(1, moves / (BEST_FULL_REACH * plan->turn->position->punters));
    plan->cuts = (Odds){0.4 * reach, 0.85 * reach, .shared = BEST_SHARED * reach};
    plan->paths = (Odds){0.7, 0.95, BEST_SHARED, .discount = 0.9, .growth = moves, .moves = moves};
}

/* A crowd soon takes all rivers at the mines, so those of a mine where we have none count more. If
 * we could be shut out of every mine before our next move, they alone count. */
static void best_urge_footholds(const Plan *plan, double *values) {
    const Network *ours = &plan->networks[0];
    const uint32_t punters = plan->turn->position->punters;
    uint32_t counts[MAP_MAX_MINES] = {0};
    uint32_t total = 0;
    bool has_foothold = false;
    for (uint32_t tree = 0; tree < ours->tree_count; tree++) {
        for (uint32_t arc = ours->firsts[tree]; arc < ours->firsts[tree + 1]; arc++) {
            counts[tree] += ours->arcs[arc].edge < ours->free_count;
        }
        total += counts[tree];
        has_foothold = has_foothold || ours->sizes[tree] > 1;
    }
    const bool is_last_chance = !has_foothold && total > 0 && total < punters;
    for (const NetworkEdge *edge = ours->edges; edge < ours->edges + ours->free_count; edge++) {
        const uint32_t tree = MIN(edge->ends[0], edge->ends[1]);
        if (tree < ours->tree_count && ours->sizes[tree] == 1) {
            values[edge->river] *= 1 + BEST_FOOTHOLD * (MAX(punters, 2) - 2) / counts[tree];
        } else if (is_last_chance) {
            values[edge->river] = 0;
        }
    }
}

static uint32_t best_weigh_rivers(Plan *plan) {
    const Turn *turn = plan->turn;
    const uint32_t rivers = turn->position->map.river_count;
    double *values = calloc(BEST_THREADS * (size_t)rivers, sizeof *values);
    uint32_t best = MAP_NONE;
    if (values && best_add_rivals(plan)) {
        Sampler samplers[BEST_THREADS] = {{plan, {rng_mix(turn->played)}, values},
                                          {plan, {rng_mix(~turn->played)}, values + rivers}};
        best_set_odds(plan);
        style_run_both(best_sample, &samplers[0], best_sample, &samplers[1]);
        for (uint32_t river = 0; river < rivers; river++) {
            values[river] += values[rivers + river];
        }
        best_urge_footholds(plan, values);
        double most = 0;
        for (uint32_t river = 0; river < rivers; river++) {
            best = values[river] > most ? river : best;
            most = MAX(most, values[river]);
        }
    }
    free(values);
    return best;
}

static uint32_t best_choose(const Turn *turn) {
    Plan plan = {turn, .sides = 1};
    const Network *ours = &plan.networks[0];
    uint32_t river = endgame_choose(turn);
    if (river == MAP_NONE && network_init(&plan.networks[0], turn->position, turn->me)) {
        futures_add_stakes(turn, &plan.networks[0]);
        const Bridge bridge = options_best_bridge(turn, ours);
        const bool is_time = turn_moves_left(turn) <= ours->options + 1;
        river = is_time ? bridge.river : MAP_NONE;
        river = river != MAP_NONE ? river : best_weigh_rivers(&plan);
        river = river != MAP_NONE ? river : bridge.river;
    }
    for (uint32_t side = 0; side < plan.sides; side++) {
        network_free(&plan.networks[side]);
    }
    return river;
}

const Style best_style = {"best", best_choose, futures_bid};
