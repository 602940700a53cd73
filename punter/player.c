#include "punter/player.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "punter/move.h"

/* The rest is for the reply's way back, and for a machine that is busy. */
static int64_t search_time(const Player *player) {
    const int64_t margin = 20 * CLOCK_MILLISECOND + player->time / 10;
    return player->time - MIN(margin, player->time / 2);
}

static bool is_on(Json settings, const char *name) {
    bool is = false;
    return json_boolean(json_member(settings, name), &is) && is;
}

static void bid(Player *player, int64_t began, Text *reply) {
    State *state = &player->state;
    const Map *map = &state->position.map;
    const Turn turn = {&state->position, state->me, 0, player->clock, began + search_time(player),
                       state->futures};
    player->style->bid(&turn, state->futures);
    text_add(reply, ",\"futures\":[");
    const char *comma = "";
    for (uint32_t mine = 0; mine < map->mine_count; mine++) {
        if (state->futures[mine] != MAP_NONE) {
            text_printf(reply, "%s{\"source\":%" PRId64 ",\"target\":%" PRId64 "}", comma,
                        map->ids[map->mines[mine]], map->ids[state->futures[mine]]);
            comma = ",";
        }
    }
    text_add_char(reply, ']');
}

static bool set_up(Player *player, Json message, int64_t began, Text *reply, Error *error) {
    Position *position = &player->state.position;
    const Json settings = json_member(message, "settings");
    const Extensions extensions = {is_on(settings, "futures"), is_on(settings, "splurges"),
                                   is_on(settings, "options")};
    uint64_t me = 0;
    uint64_t punters = 0;
    if (!json_unsigned(json_member(message, "punter"), &me) ||
        !json_unsigned(json_member(message, "punters"), &punters) || me >= punters) {
        return error_set(error,
                         "the setup needs \"punters\", and a \"punter\" from 0 and below that");
    }
    position_free(position);
    if (!map_parse(&position->map, json_member(message, "map"), error) ||
        !position_start(position, punters, extensions, error)) {
        return false;
    }
    player->state.me = (uint32_t)me;
    player->state.rounds = 0;
    text_printf(reply, "\"ready\":%" PRIu64, me);
    memset(player->state.futures, 0xFF, sizeof player->state.futures);
    if (extensions.futures && player->style->bid) {
        bid(player, began, reply);
    }
    return true;
}

/* A list holds each punter's last move by id, and several lists pile up after a timeout. The moves
 * are taken in the order of time, which begins with ours. Their place tells whose they are, since
 * the server passes on a wrong number; a list of another length has only the numbers. */
static bool follow_moves(State *state, Json list, Error *error) {
    Position *position = &state->position;
    const uint32_t punters = position->punters;
    const uint32_t count = json_count(list);
    const bool is_by_id = count % punters == 0;
    Json round[POSITION_MAX_PUNTERS];
    PunterMove move = {0};
    Json item = {0};
    bool ok = list.kind == JSON_ARRAY || error_set(error, "the message has no list of moves");
    for (uint32_t done = 0; ok && done < count; done += punters) {
        const uint32_t length = MIN(punters, count - done);
        for (uint32_t i = 0; i < length; i++) {
            json_next(list, &item);
            round[i] = item;
        }
        for (uint32_t i = 0; ok && i < length; i++) {
            const uint32_t place = is_by_id ? (state->me + i) % length : i;
            ok = move_parse(&move, &position->map, round[place], error) &&
                 (is_by_id || (move.punter >= 0 && move.punter < punters) ||
                  error_set(error, "a move names no punter of this game"));
            for (uint32_t step = 0; ok && step < move.rivers; step++) {
                position_take(position, is_by_id ? place : (uint32_t)move.punter,
                              move_river(&move, &position->map, step));
            }
        }
    }
    state->rounds += MAX(count / punters, 1);
    free(move.sites);
    return ok;
}

static bool play(Player *player, Json message, int64_t began, Text *reply, Error *error) {
    State *state = &player->state;
    const Position *position = &state->position;
    if (player->is_offline && !state_parse(state, json_member(message, "state"), error)) {
        return false;
    }
    if (position->punters == 0) {
        return error_set(error, "a move is asked for before the setup");
    }
    if (!follow_moves(state, json_member(json_member(message, "move"), "moves"), error)) {
        return false;
    }
    const uint64_t played = (uint64_t)(state->rounds - 1) * position->punters + state->me;
    const uint32_t rivers = position->map.river_count;
    const Turn turn = {position,
                       state->me,
                       (uint32_t)MIN(played, MAX(rivers, 1) - 1),
                       player->clock,
                       began + search_time(player),
                       state->futures};
    const uint32_t river = style_choose(player->style, &turn);
    River taken = river != MAP_NONE ? position->map.rivers[river] : (River){0};
    const MoveKind kind = river == MAP_NONE                   ? MOVE_PASS
                          : position_is_free(position, river) ? MOVE_CLAIM
                                                              : MOVE_OPTION;
    move_write(&(PunterMove){kind, state->me, taken.ends, 1}, &position->map, reply);
    return true;
}

static void stop(Player *player, Json scores) {
    player->has_stopped = true;
    for (Json item = {0}; scores.kind == JSON_ARRAY && json_next(scores, &item);) {
        int64_t punter = -1;
        if (json_integer(json_member(item, "punter"), &punter) && punter == player->state.me) {
            json_integer(json_member(item, "score"), &player->score);
        }
    }
}

bool player_answer(Player *player, Json message, int64_t began, Text *reply, Error *error) {
    const bool is_move = json_member(message, "move").kind != JSON_ABSENT;
    if (!is_move && json_member(message, "map").kind == JSON_ABSENT) {
        const Json end = json_member(message, "stop");
        if (end.kind != JSON_ABSENT) {
            stop(player, json_member(end, "scores"));
        }
        return player->has_stopped || json_member(message, "timeout").kind != JSON_ABSENT ||
               error_set(error,
                         "a message has none of \"map\", \"move\", \"stop\" and \"timeout\"");
    }
    text_add_char(reply, '{');
    if (!(is_move ? play(player, message, began, reply, error)
                  : set_up(player, message, began, reply, error))) {
        return false;
    }
    if (player->is_offline) {
        text_add(reply, ",\"state\":");
        state_write(&player->state, reply);
    }
    text_add_char(reply, '}');
    return text_check(reply, error);
}
