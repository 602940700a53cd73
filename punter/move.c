#include "punter/move.h"

#include <inttypes.h>
#include <stdlib.h>

const char *const move_kind_names[MOVE_KINDS] = {"claim", "pass", "splurge", "option"};

bool move_parse(PunterMove *move, const Map *map, Json object, Error *error) {
    Json body = {0};
    for (MoveKind kind = 0; kind < MOVE_KINDS && body.kind != JSON_OBJECT; kind++) {
        body = json_member(object, move_kind_names[kind]);
        move->kind = kind;
    }
    if (!json_integer(json_member(body, "punter"), &move->punter)) {
        return error_set(error, "a move is a claim, pass, splurge or option, and names its punter");
    }
    const Json route = json_member(body, "route");
    const uint32_t count = move->kind == MOVE_SPLURGE ? json_count(route) : 2;
    if (count < 2 || count - 1 > map->river_count + (move->kind != MOVE_SPLURGE)) {
        return error_set(error, "a splurge's route has %" PRIu32 " sites", count);
    }
    uint32_t *sites = realloc(move->sites, count * sizeof *sites);
    if (!sites) {
        return error_no_memory(error);
    }
    move->sites = sites;
    move->rivers = move->kind == MOVE_PASS ? 0 : count - 1;
    sites[0] = map_site(map, json_member(body, "source"));
    sites[1] = map_site(map, json_member(body, "target"));
    for (Json site = {0}; move->kind == MOVE_SPLURGE && json_next(route, &site);) {
        *sites++ = map_site(map, site);
    }
    for (uint32_t i = 0; i < move->rivers; i++) {
        if (move_river(move, map, i) == MAP_NONE) {
            return error_set(error, "the %s names a river that the map lacks",
                             move_kind_names[move->kind]);
        }
    }
    return true;
}

void move_write(const PunterMove *move, const Map *map, Text *text) {
    text_printf(text, "\"%s\":{\"punter\":%" PRId64, move_kind_names[move->kind], move->punter);
    if (move->kind == MOVE_SPLURGE) {
        for (uint32_t i = 0; i <= move->rivers; i++) {
            text_printf(text, "%s%" PRId64, i == 0 ? ",\"route\":[" : ",",
                        map->ids[move->sites[i]]);
        }
        text_add_char(text, ']');
    } else if (move->kind != MOVE_PASS) {
        text_printf(text, ",\"source\":%" PRId64 ",\"target\":%" PRId64, map->ids[move->sites[0]],
                    map->ids[move->sites[1]]);
    }
    text_add_char(text, '}');
}
