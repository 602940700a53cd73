/* A map as the protocol has it. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "punter/map.h"

static int id_order(const void *left, const void *right) {
    const int64_t a = *(const int64_t *)left;
    const int64_t b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

uint32_t map_site(const Map *map, Json id) {
    int64_t wanted = 0;
    const int64_t *found = json_integer(id, &wanted) ? bsearch(&wanted, map->ids, map->site_count,
                                                               sizeof wanted, id_order)
                                                     : NULL;
    return found ? (uint32_t)(found - map->ids) : MAP_NONE;
}

static bool parse_sites(Map *map, Json sites, Error *error) {
    uint32_t count = 0;
    for (Json site = {0}; json_next(sites, &site); count++) {
        if (!json_integer(json_member(site, "id"), &map->ids[count])) {
            return error_set(error,
                             "entry %" PRIu32 " of the map's sites has no whole number as its id",
                             count + 1);
        }
    }
    qsort(map->ids, count, sizeof *map->ids, id_order);
    map->site_count = MIN(count, 1);
    for (uint32_t i = 1; i < count; i++) {
        if (map->ids[i] != map->ids[map->site_count - 1]) {
            map->ids[map->site_count++] = map->ids[i];
        }
    }
    return true;
}

bool map_parse(Map *map, Json object, Error *error) {
    static const char *const names[] = {"sites", "rivers", "mines"};
    Json lists[COUNT_OF(names)];
    *map = (Map){0};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        lists[i] = json_member(object, names[i]);
        if (lists[i].kind != JSON_ARRAY) {
            return error_set(error, "the map has no list of %s", names[i]);
        }
    }
    if (!map_allocate(map, json_count(lists[0]), json_count(lists[1]), json_count(lists[2]),
                      error) ||
        !parse_sites(map, lists[0], error)) {
        return false;
    }
    uint32_t count = 0;
    for (Json river = {0}; json_next(lists[1], &river); count++) {
        uint32_t *ends = map->rivers[count].ends;
        ends[0] = map_site(map, json_member(river, "source"));
        ends[1] = map_site(map, json_member(river, "target"));
        if (ends[0] == MAP_NONE || ends[1] == MAP_NONE) {
            return error_set(error,
                             "entry %" PRIu32
                             " of the map's rivers has a source or target that is no site",
                             count + 1);
        }
    }
    count = 0;
    for (Json mine = {0}; json_next(lists[2], &mine); count++) {
        if ((map->mines[count] = map_site(map, mine)) == MAP_NONE) {
            return error_set(error, "entry %" PRIu32 " of the map's mines is no site", count + 1);
        }
    }
    return map_connect(map, error);
}

void map_write(const Map *map, Text *text) {
    text_add(text, "{\"sites\":[");
    for (uint32_t site = 0; site < map->site_count; site++) {
        text_printf(text, "%s{\"id\":%" PRId64 "}", site > 0 ? "," : "", map->ids[site]);
    }
    text_add(text, "],\"mines\":[");
    for (uint32_t mine = 0; mine < map->mine_count; mine++) {
        text_printf(text, "%s%" PRId64, mine > 0 ? "," : "", map->ids[map->mines[mine]]);
    }
    text_add(text, "],\"rivers\":[");
    for (uint32_t river = 0; river < map->river_count; river++) {
        const uint32_t *ends = map->rivers[river].ends;
        text_printf(text, "%s{\"source\":%" PRId64 ",\"target\":%" PRId64 "}", river > 0 ? "," : "",
                    map->ids[MIN(ends[0], ends[1])], map->ids[MAX(ends[0], ends[1])]);
    }
    text_add(text, "]}");
}
