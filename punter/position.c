#include "punter/position.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "punter/sets.h"

bool position_start(Position *position, uint64_t punters, Extensions extensions, Error *error) {
    const size_t bytes = (position->map.river_count + 1) * sizeof *position->holders;
    if (punters < 1 || punters > POSITION_MAX_PUNTERS) {
        error_set(error, "a game has from 1 to %d punters", POSITION_MAX_PUNTERS);
        return false;
    }
    *position = (Position){position->map, (uint32_t)punters, extensions, .holders = malloc(bytes)};
    if (!position->holders) {
        error_no_memory(error);
        return false;
    }
    memset(position->holders, POSITION_NOBODY, bytes);
    return true;
}

void position_free(Position *position) {
    map_free(&position->map);
    free(position->holders);
    *position = (Position){0};
}

uint32_t position_options_left(const Position *position, uint32_t punter) {
    const uint32_t given = position->extensions.options ? position->map.mine_count : 0;
    return given - MIN(given, position->options_used[punter]);
}

void position_take(Position *position, uint32_t punter, uint32_t river) {
    if (position_is_free(position, river)) {
        position->holders[river].owner = (uint8_t)punter;
    } else if (position_can_share(position, punter, river)) {
        position->holders[river].sharer = (uint8_t)punter;
        position->options_used[punter]++;
    }
}

int64_t position_score(const Position *position, uint32_t punter, uint32_t *sets) {
    const Map *map = &position->map;
    sets_reset(sets, map->site_count);
    for (uint32_t river = 0; river < map->river_count; river++) {
        if (position_holds(position, punter, river)) {
            sets_join(sets, map->rivers[river].ends[0], map->rivers[river].ends[1]);
        }
    }
    for (uint32_t site = 0; site < map->site_count; site++) {
        sets[site] = sets[sets[site]];
    }
    int64_t score = 0;
    for (uint32_t mine = 0; mine < map->mine_count; mine++) {
        const uint32_t set = sets[map->mines[mine]];
        for (uint32_t site = set; site < map->site_count; site++) {
            score += sets[site] == set ? map_worth(map, mine, site) : 0;
        }
    }
    return score;
}
