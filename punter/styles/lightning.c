/* `lightning`: the river that scores most at once. On a small map it opens by *liberty* instead: it
 * takes the river whose loss most lengthens the opponents' ways from the mines. */
#include <string.h>

#include "punter/styles/network.h"
#include "punter/styles/style.h"

enum { LIGHTNING_SMALL_SITES = 400, LIGHTNING_OPENING_PARTS = 10, LIGHTNING_UNREACHABLE = 200 };

/* The sum of the distances from each mine to every site, along rivers that are not ours nor
 * `taken`. */
static uint64_t liberty(const Turn *turn, uint32_t taken) {
    const Map *map = &turn->position->map;
    uint32_t queue[LIGHTNING_SMALL_SITES];
    uint32_t distances[LIGHTNING_SMALL_SITES];
    uint64_t sum = 0;
    for (uint32_t mine = 0; mine < map->mine_count && turn_has_time(turn); mine++) {
        uint32_t reached = 1;
        memset(distances, 0xFF, sizeof distances);
        queue[0] = map->mines[mine];
        distances[queue[0]] = 0;
        for (uint32_t head = 0; head < reached; head++) {
            const uint32_t site = queue[head];
            sum += distances[site];
            for (const Link *link = map->links + map->firsts[site];
                 link < map->links + map->firsts[site + 1]; link++) {
                if (distances[link->site] == MAP_NONE && link->river != taken &&
                    turn->position->holders[link->river].owner != turn->me) {
                    distances[link->site] = distances[site] + 1;
                    queue[reached++] = link->site;
                }
            }
        }
        sum += (uint64_t)(map->site_count - reached) * LIGHTNING_UNREACHABLE;
    }
    return sum;
}

static uint32_t lightning_choose(const Turn *turn) {
    const Map *map = &turn->position->map;
    const bool is_opening = map->site_count < LIGHTNING_SMALL_SITES &&
                            turn->played * LIGHTNING_OPENING_PARTS < map->river_count;
    uint32_t best = MAP_NONE;
    uint64_t most = 0;
    for (uint32_t river = 0; is_opening && river < map->river_count && turn_has_time(turn);
         river++) {
        const uint64_t sum = position_is_free(turn->position, river) ? liberty(turn, river) : 0;
        best = sum > most ? river : best;
        most = sum > most ? sum : most;
    }
    Network network = {0};
    if (best == MAP_NONE && network_init(&network, turn->position, turn->me)) {
        best = network_best_river(&network);
    }
    network_free(&network);
    return best;
}

const Style lightning_style = {"lightning", .choose = lightning_choose};
