#include "punter/state.h"

#include <stdlib.h>

static void put(Text *text, int64_t number) {
    text_add_integer(text, number);
    text_add_char(text, ' ');
}

void state_write(const State *state, Text *text) {
    const Position *position = &state->position;
    const Map *map = &position->map;
    text_add_char(text, '"');
    put(text, map->site_count);
    put(text, map->river_count);
    put(text, map->mine_count);
    put(text, position->punters);
    put(text, position->extensions.options);
    put(text, state->me);
    put(text, state->rounds);
    put(text, state->milliseconds);
    put(text, state->is_asked);
    put(text, state->pending_count);
    for (uint32_t i = 0; i < state->pending_count; i++) {
        put(text, (uint32_t)(state->pending[i].river + 1));
        put(text, state->pending[i].is_option);
    }
    for (uint32_t site = 0; site < map->site_count; site++) {
        put(text, map->ids[site]);
    }
    for (uint32_t mine = 0; mine < map->mine_count; mine++) {
        put(text, map->mines[mine]);
        put(text, state->futures[mine] + 1);
    }
    for (uint32_t river = 0; river < map->river_count; river++) {
        put(text, map->rivers[river].ends[0]);
        put(text, map->rivers[river].ends[1]);
        put(text, (uint8_t)(position->holders[river].owner + 1));
        put(text, (uint8_t)(position->holders[river].sharer + 1));
    }
    text_add_char(text, '"');
}

typedef struct {
    const char *at; /* in the string, whose closing quote ends any number */
    bool is_sound;
} Numbers;

static int64_t get(Numbers *numbers) {
    char *end = NULL;
    const int64_t number = strtoll(numbers->at, &end, 10);
    numbers->is_sound &= end > numbers->at;
    numbers->at = end;
    return number;
}

static uint32_t get_below(Numbers *numbers, uint32_t bound) {
    const int64_t number = get(numbers);
    numbers->is_sound &= number >= 0 && number < bound;
    return numbers->is_sound ? (uint32_t)number : 0;
}

static void get_lists(Numbers *numbers, State *state) {
    Position *position = &state->position;
    Map *map = &position->map;
    for (uint32_t site = 0; site < map->site_count; site++) {
        map->ids[site] = get(numbers);
        numbers->is_sound &= site == 0 || map->ids[site] > map->ids[site - 1];
    }
    for (uint32_t mine = 0; mine < map->mine_count; mine++) {
        map->mines[mine] = get_below(numbers, map->site_count);
        state->futures[mine] = get_below(numbers, map->site_count + 1) - 1;
    }
    for (uint32_t river = 0; river < map->river_count; river++) {
        map->rivers[river].ends[0] = get_below(numbers, map->site_count);
        map->rivers[river].ends[1] = get_below(numbers, map->site_count);
        for (int holder = 0; holder < 2; holder++) {
            const uint32_t punter = get_below(numbers, position->punters + 1);
            if (punter > 0) {
                position_take(position, punter - 1, river);
            }
        }
    }
}

bool state_parse(State *state, Json string, Error *error) {
    static const char foreign[] =
        "the message's state is missing, or is not one that this punter wrote";
    if (string.kind != JSON_STRING) {
        return error_set(error, foreign);
    }
    Numbers numbers = {string.text + 1, true};
    Position *position = &state->position;
    const uint32_t sites = get_below(&numbers, MAP_MAX_SITES + 1);
    const uint32_t rivers = get_below(&numbers, MAP_MAX_RIVERS + 1);
    const uint32_t mines = get_below(&numbers, MAP_MAX_MINES + 1);
    const uint32_t punters = get_below(&numbers, POSITION_MAX_PUNTERS + 1);
    const Extensions extensions = {.options = get_below(&numbers, 2) != 0};
    state->me = get_below(&numbers, punters);
    state->rounds = get_below(&numbers, INT32_MAX);
    state->milliseconds = get_below(&numbers, INT32_MAX);
    state->is_asked = get_below(&numbers, 2) != 0;
    state->pending_count = get_below(&numbers, STATE_MAX_PENDING + 1);
    for (uint32_t i = 0; i < state->pending_count; i++) {
        state->pending[i].river = get_below(&numbers, rivers + 1) - 1;
        state->pending[i].is_option = get_below(&numbers, 2) != 0;
    }
    if (!numbers.is_sound) {
        return error_set(error, foreign);
    }
    if (!map_allocate(&position->map, sites, rivers, mines, error) ||
        !position_start(position, punters, extensions, error)) {
        return false;
    }
    get_lists(&numbers, state);
    return numbers.is_sound ? map_connect(&position->map, error) : error_set(error, foreign);
}
