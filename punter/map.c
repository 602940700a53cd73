#include "punter/map.h"

#include <stdlib.h>
#include <string.h>

bool map_allocate(Map *map, uint64_t sites, uint64_t rivers, uint64_t mines, Error *error) {
    *map = (Map){0};
    if (sites > MAP_MAX_SITES || rivers > MAP_MAX_RIVERS || mines > MAP_MAX_MINES ||
        sites * mines > MAP_MAX_DISTANCES) {
        error_set(error,
                  "the map is too large: the limits are %d sites, %d rivers, %d mines and %d sites "
                  "times mines",
                  MAP_MAX_SITES, MAP_MAX_RIVERS, MAP_MAX_MINES, MAP_MAX_DISTANCES);
        return false;
    }
    *map = (Map){(uint32_t)sites,
                 (uint32_t)rivers,
                 (uint32_t)mines,
                 .ids = calloc(sites + 1, sizeof *map->ids),
                 .rivers = calloc(rivers + 1, sizeof *map->rivers),
                 .mines = calloc(mines + 1, sizeof *map->mines),
                 .firsts = calloc(sites + 2, sizeof *map->firsts),
                 .links = calloc(2 * rivers + 1, sizeof *map->links),
                 .distances = calloc(sites * mines + 1, sizeof *map->distances)};
    if (!map->ids || !map->rivers || !map->mines || !map->firsts || !map->links ||
        !map->distances) {
        error_no_memory(error);
        return false;
    }
    return true;
}

void map_free(Map *map) {
    free(map->ids);
    free(map->rivers);
    free(map->mines);
    free(map->firsts);
    free(map->links);
    free(map->distances);
    *map = (Map){0};
}

static int link_order(const void *left, const void *right) {
    const Link *a = left;
    const Link *b = right;
    return a->site != b->site ? (a->site > b->site) - (a->site < b->site)
                              : (a->river > b->river) - (a->river < b->river);
}

static void map_link(Map *map) {
    uint32_t *firsts = memset(map->firsts, 0, (map->site_count + 2) * sizeof *firsts);
    for (uint32_t end = 0; end < 2 * map->river_count; end++) {
        firsts[map->rivers[end / 2].ends[end % 2] + 2]++;
    }
    for (uint32_t site = 0; site < map->site_count; site++) {
        firsts[site + 2] += firsts[site + 1];
    }
    for (uint32_t end = 0; end < 2 * map->river_count; end++) {
        const uint32_t *ends = map->rivers[end / 2].ends;
        map->links[firsts[ends[end % 2] + 1]++] = (Link){ends[1 - end % 2], end / 2};
    }
    for (uint32_t site = 0; site < map->site_count; site++) {
        qsort(map->links + firsts[site], firsts[site + 1] - firsts[site], sizeof(Link), link_order);
    }
}

uint32_t map_river(const Map *map, uint32_t from, uint32_t to) {
    if (from >= map->site_count) {
        return MAP_NONE;
    }
    uint32_t low = map->firsts[from];
    for (uint32_t high = map->firsts[from + 1]; low < high;) {
        const uint32_t middle = (low + high) / 2;
        low = map->links[middle].site < to ? middle + 1 : low;
        high = map->links[middle].site < to ? high : middle;
    }
    return low < map->firsts[from + 1] && map->links[low].site == to ? map->links[low].river
                                                                     : MAP_NONE;
}

uint32_t map_mine(const Map *map, uint32_t site) {
    for (uint32_t mine = 0; mine < map->mine_count; mine++) {
        if (map->mines[mine] == site) {
            return mine;
        }
    }
    return MAP_NONE;
}

static void map_drop_repeats(Map *map) {
    uint32_t mines = 0;
    for (uint32_t mine = 0; mine < map->mine_count; mine++) {
        if (map_mine(map, map->mines[mine]) >= mines) {
            map->mines[mines++] = map->mines[mine];
        }
    }
    map->mine_count = mines;
    uint32_t rivers = 0;
    for (uint32_t river = 0; river < map->river_count; river++) {
        const uint32_t *ends = map->rivers[river].ends;
        if (map_river(map, ends[0], ends[1]) == river) {
            map->rivers[rivers++] = map->rivers[river];
        }
    }
    if (rivers < map->river_count) {
        map->river_count = rivers;
        map_link(map);
    }
}

bool map_connect(Map *map, Error *error) {
    uint32_t *queue = malloc((map->site_count + 1) * sizeof *queue);
    if (!queue) {
        return error_no_memory(error);
    }
    map_link(map);
    map_drop_repeats(map);
    const uint32_t mines = map->mine_count;
    memset(map->distances, 0xFF, (size_t)map->site_count * mines * sizeof *map->distances);
    for (uint32_t mine = 0; mine < mines; mine++) {
        uint16_t *distances = map->distances + mine;
        queue[0] = map->mines[mine];
        distances[queue[0] * mines] = 0;
        for (uint32_t head = 0, tail = 1; head < tail; head++) {
            for (uint32_t i = map->firsts[queue[head]]; i < map->firsts[queue[head] + 1]; i++) {
                const uint32_t site = map->links[i].site;
                if (distances[site * mines] == MAP_FAR) {
                    distances[site * mines] = (uint16_t)(distances[queue[head] * mines] + 1);
                    queue[tail++] = site;
                }
            }
        }
    }
    free(queue);
    return true;
}
