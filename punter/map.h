/* Sites, rivers and mines. Sites are numbered from 0 in the order of their ids. */
#ifndef SAMEBOT_PUNTER_MAP_H
#define SAMEBOT_PUNTER_MAP_H

#include "base/json.h"

/* Six times the largest official map or more, and small enough to be set up anew for every move. */
enum {
    MAP_MAX_SITES = 50000,
    MAP_MAX_RIVERS = 100000,
    MAP_MAX_MINES = 256,
    MAP_MAX_DISTANCES = 2000000
};

#define MAP_NONE UINT32_MAX
#define MAP_FAR UINT16_MAX /* the distance to a site that no rivers lead to */

typedef struct {
    uint32_t ends[2];
} River;

typedef struct {
    uint32_t site, river;
} Link;

/* All zero is no map. */
typedef struct {
    uint32_t site_count, river_count, mine_count;
    int64_t *ids;
    River *rivers;
    uint32_t *mines;
    uint32_t *firsts;    /* of each site's links, and their end */
    Link *links;         /* by site, and then by the site at the other end */
    uint16_t *distances; /* site by site, from each mine */
} Map;

/* Call map_free whether or not these succeed. A site, river or mine that comes twice counts once.
 */
bool map_parse(Map *map, Json object, Error *error);

/* The same in two steps, for a caller that fills in the rising ids, the rivers and the mines. */
bool map_allocate(Map *map, uint64_t sites, uint64_t rivers, uint64_t mines, Error *error);
bool map_connect(Map *map, Error *error);

void map_free(Map *map);

void map_write(const Map *map, Text *text); /* as the protocol has it */

/* These give MAP_NONE if there is no such. */
uint32_t map_site(const Map *map, Json id);
uint32_t map_river(const Map *map, uint32_t from, uint32_t to);
uint32_t map_mine(const Map *map, uint32_t site);

static inline uint32_t map_distance(const Map *map, uint32_t mine, uint32_t site) {
    return map->distances[site * map->mine_count + mine];
}

/* What joining the site to the mine scores. */
static inline int64_t map_worth(const Map *map, uint32_t mine, uint32_t site) {
    const int64_t distance = map_distance(map, mine, site);
    return distance == MAP_FAR ? 0 : distance * distance;
}

#endif
