#include "punter/styles/futures.h"

#include <stdlib.h>

#include "base/rng.h"
#include "punter/sets.h"

/* In a duel we are taken to join a site to a mine as often as rivers drawn with this chance do. The
 * bids are worth 0.05, as best.c counts. */
#define FUTURES_CHANCE 0.75

enum { FUTURES_LEAST_DRAWS = 100, FUTURES_MOST_DRAWS = 4000 };

static double stake(const Map *map, uint32_t mine, uint32_t site) {
    return (double)(map_worth(map, mine, site) * map_distance(map, mine, site));
}

/* Counts, site by site, the draws that join it to each mine. Returns how many it made. */
static uint32_t count_joins(const Turn *turn, uint32_t *sets, uint16_t *joins) {
    const Map *map = &turn->position->map;
    Rng rng = {1};
    uint32_t draws = 0;
    for (; draws < FUTURES_MOST_DRAWS && turn_has_time(turn); draws++) {
        sets_reset(sets, map->site_count);
        for (const River *river = map->rivers; river < map->rivers + map->river_count; river++) {
            if (rng_below(&rng, 1000) < 1000 * FUTURES_CHANCE) {
                sets_join(sets, river->ends[0], river->ends[1]);
            }
        }
        for (uint32_t mine = 0; mine < map->mine_count; mine++) {
            const uint32_t set = sets_find(sets, map->mines[mine]);
            for (uint32_t site = set; site < map->site_count; site++) {
                if (sets_find(sets, site) == set) {
                    joins[site * map->mine_count + mine]++;
                }
            }
        }
    }
    return draws;
}

/* That holds only for duels. */
void futures_bid(const Turn *turn, uint32_t *futures) {
    const Map *map = &turn->position->map;
    uint32_t *sets = calloc(map->site_count + 1, sizeof *sets);
    uint16_t *joins = calloc((size_t)map->site_count * map->mine_count + 1, sizeof *joins);
    const uint32_t draws =
        sets && joins && turn->position->punters == 2 ? count_joins(turn, sets, joins) : 0;
    for (uint32_t mine = 0; draws >= FUTURES_LEAST_DRAWS && mine < map->mine_count; mine++) {
        double most = 0;
        for (uint32_t site = 0; site < map->site_count; site++) {
            const double expected =
                stake(map, mine, site) * (2.0 * joins[site * map->mine_count + mine] / draws - 1);
            if (expected > most && map_mine(map, site) == MAP_NONE) {
                most = expected;
                futures[mine] = site;
            }
        }
    }
    free(sets);
    free(joins);
}

void futures_add_stakes(const Turn *turn, Network *network) {
    const Map *map = &turn->position->map;
    for (uint32_t mine = 0; mine < map->mine_count; mine++) {
        const uint32_t site = turn->futures[mine];
        if (site != MAP_NONE) {
            network->worths[network->nodes[site] * map->mine_count + mine] +=
                2 * stake(map, mine, site);
        }
    }
}
