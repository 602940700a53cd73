/* The protocol and the styles, on a clock that ticks whenever it is read. */
#include <netinet/in.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/file.h"
#include "base/rng.h"
#include "punter/frame.h"
#include "punter/match/match.h"
#include "punter/session.h"
#include "punter/styles/endgame.h"
#include "tests/support.h"

/* Two diamonds with a bridge, river 4, between them; the mines are at the far ends. */
#define KITE                                                                                       \
    "{'sites':[{'id':0},{'id':10},{'id':11},{'id':20},{'id':30},{'id':40},{'id':41},{'id':50}],"   \
    "'rivers':[{'source':0,'target':10},{'source':0,'target':11},{'source':10,'target':20},"       \
    "{'source':20,'target':11},{'source':20,'target':30},{'source':30,'target':40},"               \
    "{'source':30,'target':41},{'source':40,'target':50},{'source':41,'target':50}],'mines':[0,"   \
    "50]}"
#define PASS "{'pass':{'punter':0}}"

static int64_t tick(void *now) {
    return atomic_fetch_add((_Atomic int64_t *)now, CLOCK_MILLISECOND);
}

/* Single quotes stand for double ones. */
static Json json_of(Text *text) {
    Json json;
    Error error;
    for (char *quote = text->data; (quote = strchr(quote, '\'')) != NULL;) {
        *quote = '"';
    }
    ck_assert_msg(json_parse(text->data, text->length, &json, &error), "%s", error.message);
    return json;
}

typedef struct {
    Player player;
    _Atomic int64_t now;
    Text state, reply;
} Table;

/* `members` are the message's own, beside the state. */
static bool tell(Table *table, const char *members, Error *error) {
    Text message = {0};
    text_printf(&message, "{'state':%s,%s}", table->state.length > 0 ? table->state.data : "null",
                members);
    if (table->player.is_offline) {
        position_free(&table->player.state.position);
        table->player.state = (State){0};
    }
    text_clear(&table->reply);
    table->now = 0;
    const bool ok = player_answer(&table->player, json_of(&message), 0, &table->reply, error);
    text_free(&message);
    if (ok && table->player.is_offline) {
        const Json state = json_member(json_of(&table->reply), "state");
        ck_assert(state.kind == JSON_STRING);
        text_clear(&table->state);
        text_append(&table->state, state.text, state.length);
    }
    return ok;
}

static void sit(Table *table, const Style *style, const char *members) {
    Error error;
    *table = (Table){.player = {style, CLOCK_SECOND, {tick, &table->now}, .is_offline = true}};
    ck_assert_msg(tell(table, members, &error), "%s", error.message);
}

static void assert_reply(Table *table, const char *members, const char *wanted) {
    Error error;
    ck_assert_msg(tell(table, members, &error), "%s", error.message);
    ck_assert_msg(strstr(table->reply.data, wanted), "%.80s", table->reply.data);
}

static void leave(Table *table) {
    position_free(&table->player.state.position);
    text_free(&table->state);
    text_free(&table->reply);
}

/* Returns the time that the move took. */
static int64_t assert_opens_with_the_bridge(const Style *style, const char *setup) {
    Table table;
    sit(&table, style, setup);
    assert_reply(&table, "'move':{'moves':[" PASS "," PASS "]}", "\"source\":20,\"target\":30");
    ck_assert_int_lt(table.now, 900 * CLOCK_MILLISECOND);
    leave(&table);
    return table.now;
}

START_TEST(every_style_opens_with_the_bridge_in_time) {
    for (size_t i = 0; style_name(i); i++) {
        const int64_t took = assert_opens_with_the_bridge(
            style_at(i), "'punter':0,'punters':2,'settings':{'options':true},'map':" KITE);
        ck_assert(style_at(i) != &best_style || took > 850 * CLOCK_MILLISECOND);
    }
}
END_TEST

/* So small a duel is an endgame to `best`, which need not use its time. */
START_TEST(every_style_opens_a_plain_duel_with_the_bridge) {
    for (size_t i = 0; style_name(i); i++) {
        assert_opens_with_the_bridge(style_at(i), "'punter':0,'punters':2,'map':" KITE);
    }
}
END_TEST

START_TEST(piled_lists_are_followed_in_the_order_of_time) {
    Table table;
    sit(&table, &lightning_style, "'punter':1,'punters':3,'settings':{'options':true},'map':" KITE);
    /* Punter 2 claims before punter 0 takes the option, and gives a wrong number. */
    assert_reply(&table,
                 "'move':{'moves':[" PASS "," PASS "," PASS
                 ",{'option':{'punter':0,'source':30,'target':20}},"
                 "{'claim':{'punter':1,'source':0,'target':10}},{'splurge':{'punter':7,'route':[20,"
                 "30,40]}}]}",
                 "\"source\":10,\"target\":20");
    assert_reply(&table, "'move':{'moves':[" PASS "," PASS "," PASS "]}",
                 "\"source\":10,\"target\":20");
    const Position *position = &table.player.state.position;
    ck_assert(position->holders[4].owner == 2 && position->holders[4].sharer == 0 &&
              position->holders[5].owner == 2);
    ck_assert(position_options_left(position, 0) == 1 && table.player.state.rounds == 3);
    leave(&table);
}
END_TEST

START_TEST(an_option_crosses_a_lost_bridge) {
    const Style *const styles[] = {&best_style, &prototyp_style};
    for (size_t i = 0; i < 2; i++) {
        Table table;
        sit(&table, styles[i], "'punter':0,'punters':2,'settings':{'options':true},'map':" KITE);
        assert_reply(&table,
                     "'move':{'moves':[{'splurge':{'punter':0,'route':[0,10,20]}},{'claim':{'"
                     "punter':1,'source':20,'target':30}},"
                     "{'splurge':{'punter':0,'route':[30,40,50]}}," PASS "," PASS "," PASS "]}",
                     "{\"option\":{\"punter\":0,\"source\":20,\"target\":30}");
        leave(&table);
    }
}
END_TEST

START_TEST(a_bad_message_is_named) {
    static const char *const rows[][2] = {
        {"'hello':1", "has none of"},
        {"'punter':2,'punters':2,'map':" KITE, "the setup needs"},
        {"'punter':0,'punters':999,'map':" KITE, "from 1 to 250 punters"},
        {"'punter':0,'punters':2,'map':{'sites':[],'rivers':[]}", "no list of mines"},
        {"'punter':0,'punters':2,'map':{'sites':[{'id':'a'}],'rivers':[],'mines':[]}",
         "entry 1 of the map's sites"},
        {"'punter':0,'punters':2,'map':{'sites':[],'rivers':[7],'mines':[]}",
         "entry 1 of the map's rivers"},
        {"'move':{}", "no list of moves"},
        {"'move':{'moves':[1,2]}", "a move is a claim"},
        {"'move':{'moves':[{'claim':{'punter':1,'source':0,'target':50}}]}",
         "a river that the map lacks"},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        Table table;
        Error error;
        sit(&table, &best_style, "'punter':0,'punters':2,'map':" KITE);
        ck_assert(!tell(&table, rows[i][0], &error));
        ck_assert_msg(strstr(error.message, rows[i][1]), "%s", error.message);
        leave(&table);
    }
}
END_TEST

START_TEST(a_damaged_state_is_refused_or_played) {
    Rng rng = {1};
    uint32_t refused = 0;
    for (size_t i = 0; i < 300; i++) {
        Table table;
        Error error;
        sit(&table, style_at(i % 3),
            "'punter':0,'punters':2,'settings':{'options':true,'futures':true},'map':" KITE);
        table.player.time = 20 * CLOCK_MILLISECOND;
        table.state.data[1 + rng_below(&rng, (uint32_t)table.state.length - 2)] =
            "0123456789 -x"[rng_below(&rng, 13)];
        refused += !tell(&table, "'move':{'moves':[" PASS "," PASS "]}", &error);
        leave(&table);
    }
    ck_assert(refused > 100 && refused < 300);
}
END_TEST

/* Loops, repeats, lone sites and no mines all occur. */
static void make_random_map(Map *map, Rng *rng) {
    Error error;
    const uint32_t sites = 1 + rng_below(rng, 12);
    ck_assert(map_allocate(map, sites, rng_below(rng, 24), rng_below(rng, 5), &error));
    for (uint32_t site = 0; site < sites; site++) {
        map->ids[site] = site;
    }
    for (uint32_t end = 0; end < 2 * map->river_count; end++) {
        map->rivers[end / 2].ends[end % 2] = rng_below(rng, sites);
    }
    for (uint32_t mine = 0; mine < map->mine_count; mine++) {
        map->mines[mine] = rng_below(rng, sites);
    }
    ck_assert(map_connect(map, &error));
}

START_TEST(every_style_plays_legally_on_any_map) {
    Rng rng = {2};
    uint32_t futures[MAP_MAX_MINES];
    memset(futures, 0xFF, sizeof futures);
    for (uint32_t game = 0; game < 60; game++) {
        const uint32_t punters = 1 + game % 5;
        Match match = {.seats = calloc(punters, sizeof(Seat))};
        Position *position = &match.position;
        Error error;
        make_random_map(&position->map, &rng);
        ck_assert(
            position_start(position, punters, (Extensions){.options = game % 2 != 0}, &error));
        for (uint32_t played = 0; played < position->map.river_count; played++) {
            _Atomic int64_t now = 0;
            const Turn turn = {position,
                               played % punters,
                               played,
                               {tick, &now},
                               rng_below(&rng, 60) * CLOCK_MILLISECOND,
                               futures};
            const uint32_t river = style_choose(style_at(rng_below(&rng, 3)), &turn);
            ck_assert_uint_lt(river, position->map.river_count);
            const PunterMove move = {position_is_free(position, river) ? MOVE_CLAIM : MOVE_OPTION,
                                     0, position->map.rivers[river].ends, 1};
            ck_assert_msg(match_apply(&match, turn.me, &move, &error), "%s", error.message);
        }
        match_release(&match);
    }
}
END_TEST

/* Two cliques with a bridge, river 0, between them, and a mine on three rivers beside each. */
START_TEST(a_crowd_makes_a_mine_more_urgent_than_a_bridge) {
    enum { CLIQUE = 25, SIDE = CLIQUE + 1, AT_MINE = 3 };
    for (uint32_t punters = 2; punters <= 16; punters += 14) {
        Position position = {0};
        Map *map = &position.map;
        Error error;
        ck_assert(map_allocate(map, 2 * SIDE, 1 + 2 * AT_MINE + CLIQUE * (CLIQUE - 1), 2, &error));
        River *river = map->rivers;
        *river++ = (River){{CLIQUE, SIDE + CLIQUE}};
        for (uint32_t site = 0; site < 2 * SIDE; site++) {
            const uint32_t mine = map->mines[site / SIDE] = site / SIDE * SIDE;
            map->ids[site] = site;
            for (uint32_t other = mine + (site > mine + AT_MINE); other < site; other++) {
                *river++ = (River){{other, site}};
            }
        }
        ck_assert(map_connect(map, &error));
        ck_assert(position_start(&position, punters, (Extensions){0}, &error));
        _Atomic int64_t now = 0;
        const uint32_t futures[] = {MAP_NONE, MAP_NONE};
        const Turn turn = {&position, 0, 0, {tick, &now}, 10 * CLOCK_SECOND, futures};
        const uint32_t *ends = map->rivers[style_choose(&best_style, &turn)].ends;
        ck_assert_uint_eq(ends[0] % SIDE, punters == 2 ? CLIQUE : 0);
        position_free(&position);
    }
}
END_TEST

static int outcome_of(Position *position, uint32_t moves, uint32_t punter, uint32_t river);

/* For punter 0, by plain minimax. */
static int perfect_outcome(Position *position, uint32_t moves, uint32_t punter) {
    uint32_t sets[12];
    if (moves == 0) {
        const int64_t lead = position_score(position, 0, sets) - position_score(position, 1, sets);
        return (lead > 0) - (lead < 0);
    }
    int best = punter == 0 ? -1 : 1;
    for (uint32_t river = 0; river < position->map.river_count; river++) {
        if (position_is_free(position, river)) {
            const int outcome = outcome_of(position, moves, punter, river);
            best = (outcome > best) == (punter == 0) ? outcome : best;
        }
    }
    return best;
}

static int outcome_of(Position *position, uint32_t moves, uint32_t punter, uint32_t river) {
    position_take(position, punter, river);
    const int outcome = perfect_outcome(position, moves - 1, 1 - punter);
    position->holders[river].owner = POSITION_NOBODY;
    return outcome;
}

START_TEST(the_end_of_a_duel_is_played_perfectly) {
    Rng rng = {3};
    uint32_t decisive = 0;
    for (uint32_t game = 0; game < 200; game++) {
        Position position = {0};
        Error error;
        make_random_map(&position.map, &rng);
        ck_assert(position_start(&position, 2, (Extensions){0}, &error));
        const uint32_t rivers = position.map.river_count;
        const uint32_t me = game % 2;
        const uint32_t moves = 4 + rng_below(&rng, 2);
        for (uint32_t river = 5; river < rivers; river++) {
            position_take(&position, river % 2, river);
        }
        if (rivers >= 5) {
            _Atomic int64_t now = 0;
            const Turn turn = {
                &position, me, rivers - moves, {tick, &now}, .deadline = CLOCK_SECOND};
            const int perfect = perfect_outcome(&position, moves, me);
            ck_assert_int_eq(outcome_of(&position, moves, me, endgame_choose(&turn)), perfect);
            decisive += outcome_of(&position, moves, me, 0) != perfect;
        }
        position_free(&position);
    }
    ck_assert_uint_gt(decisive, 5);
}
END_TEST

enum { LADDER_SITES = 20, LADDER_RIVERS = 2 * LADDER_SITES - 3 };

/* The online server, with or without lamduct before the player, who is punter 0. */
typedef struct {
    Table table;
    Match match;
    Text unread[2 * LADDER_RIVERS]; /* the answers in the socket, from `read` to `written` */
    uint32_t read, written;
    bool is_named[LADDER_RIVERS]; /* by one of the answers */
} Mock;

static void open_mock(Mock *mock, const Style *style, bool has_lamduct, bool has_options) {
    Map *map = &mock->match.position.map;
    Text setup = {0};
    Error error;
    *mock = (Mock){.match.seats = calloc(2, sizeof(Seat))};
    ck_assert(map_allocate(map, LADDER_SITES, LADDER_RIVERS, 2, &error));
    for (uint32_t river = 0; river < LADDER_RIVERS; river++) {
        map->rivers[river] = (River){{river / 2, river / 2 + 1 + river % 2}};
        map->ids[river % LADDER_SITES] = river % LADDER_SITES;
    }
    map->mines[0] = 0;
    map->mines[1] = LADDER_SITES - 1;
    ck_assert(map_connect(map, &error));
    ck_assert(
        position_start(&mock->match.position, 2, (Extensions){.options = has_options}, &error));
    text_printf(&setup, "'punter':0,'punters':2,'settings':{'options':%s},'map':",
                has_options ? "true" : "false");
    map_write(map, &setup);
    sit(&mock->table, style, setup.data);
    mock->table.player.is_offline = has_lamduct;
    mock->table.player.time = 100 * CLOCK_MILLISECOND;
    text_free(&setup);
}

static void send_down(Mock *mock, const char *members) {
    const Map *map = &mock->match.position.map;
    PunterMove move = {0};
    Error error;
    ck_assert_msg(tell(&mock->table, members, &error), "%s", error.message);
    if (mock->table.reply.length > 0) {
        ck_assert(move_parse(&move, map, json_of(&mock->table.reply), &error));
        if (move.rivers > 0) {
            mock->is_named[move_river(&move, map, 0)] = true;
        }
        text_add(&mock->unread[mock->written++], mock->table.reply.data);
    }
    free(move.sites);
}

/* Appends the move as the server passes it on. */
static void play_next_answer(Mock *mock, Text *moves) {
    const Map *map = &mock->match.position.map;
    PunterMove move = {0};
    Error error;
    ck_assert_msg(mock->read < mock->written, "the server waits in vain");
    ck_assert(move_parse(&move, map, json_of(&mock->unread[mock->read++]), &error));
    ck_assert_msg(match_apply(&mock->match, 0, &move, &error), "%s", error.message);
    ck_assert_uint_eq(move.rivers, 1);
    move_write(&move, map, moves);
    free(move.sites);
}

/* The rival leaves alone what is in the socket, since no player could prevent that loss. */
static void play_rival(Mock *mock, Rng *rng, Text *moves) {
    Position *position = &mock->match.position;
    const uint32_t first = rng_below(rng, LADDER_RIVERS);
    for (uint32_t i = 0; i < LADDER_RIVERS; i++) {
        const uint32_t river = (first + i) % LADDER_RIVERS;
        if (position_is_free(position, river) && !mock->is_named[river]) {
            position_take(position, 1, river);
            move_write(&(PunterMove){MOVE_CLAIM, 1, position->map.rivers[river].ends, 1},
                       &position->map, moves);
            return;
        }
    }
    text_add(moves, "'pass':{'punter':1}");
}

START_TEST(a_timeout_costs_only_its_own_turn) {
    enum { TURNS = (LADDER_RIVERS + 1) / 2 };
    Rng rng = {4};
    for (uint32_t game = 0; game < 4 * TURNS; game++) {
        Mock mock;
        Text request = {0};
        open_mock(&mock, style_at(game % 3), game / TURNS % 2 != 0, rng_below(&rng, 2) != 0);
        text_add(&request, "'move':{'moves':[" PASS "," PASS "]}");
        for (uint32_t turn = 0; turn < TURNS; turn++) {
            send_down(&mock, request.data);
            text_clear(&request);
            text_add(&request, "'move':{'moves':[{");
            if (turn == game % TURNS || (game >= 2 * TURNS && rng_below(&rng, 4) == 0)) {
                send_down(&mock, "'timeout':1.0");
                text_add(&request, "'pass':{'punter':0}");
            } else {
                play_next_answer(&mock, &request);
                ck_assert(mock.table.player.is_offline || mock.read == mock.written);
            }
            text_add(&request, "},{");
            play_rival(&mock, &rng, &request);
            text_add(&request, "}]}");
        }
        for (uint32_t i = 0; i < mock.written; i++) {
            text_free(&mock.unread[i]);
        }
        text_free(&request);
        match_release(&mock.match);
        leave(&mock.table);
    }
}
END_TEST

static int64_t milliseconds_for(Table *table, const char *members) {
    assert_reply(table, members, "\"state\":");
    return table->now / CLOCK_MILLISECOND;
}

START_TEST(each_timeout_shortens_the_search) {
    static const char request[] = "'move':{'moves':[" PASS "," PASS "]}";
    static const int64_t limits[] = {150, 75, 50};
    Mock mock;
    open_mock(&mock, &best_style, true, false);
    mock.table.player.time = CLOCK_SECOND;
    ck_assert_int_gt(milliseconds_for(&mock.table, request), 850);
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
        ck_assert_int_lt(milliseconds_for(&mock.table, "'timeout':0.3"), 50);
        ck_assert_int_lt(milliseconds_for(&mock.table, request), 50);
        const int64_t took = milliseconds_for(&mock.table, request);
        ck_assert_int_ge(took, limits[i] / 2);
        ck_assert_int_lt(took, limits[i]);
    }
    match_release(&mock.match);
    leave(&mock.table);
}
END_TEST

typedef struct {
    int listener;
    Text heard;
} Server;

/* Says all that it has to at once, and hears the player out. */
static void *serve(void *argument) {
    static const char *const messages[] = {
        "{'you':'x'}",
        "{'punter':0,'punters':2,'map':" KITE "}",
        "{'move':{'moves':[" PASS "," PASS "]}}",
        "{'timeout':1.0}",
        "{'move':{'moves':[" PASS ",{'claim':{'punter':1,'source':0,'target':10}}]}}",
        "{'stop':{'moves':[],'scores':[{'punter':0,'score':7}]}}"};
    Server *server = argument;
    const int line = accept(server->listener, NULL, NULL);
    Text out = {0};
    Error error;
    for (size_t i = 0; i < sizeof messages / sizeof *messages; i++) {
        Text message = {0};
        text_add(&message, messages[i]);
        json_of(&message);
        frame_add(&out, &message);
        text_free(&message);
    }
    file_write_all(line, "the player", out.data, out.length, &error);
    char chunk[256];
    for (ssize_t length = 0; (length = read(line, chunk, sizeof chunk)) > 0;) {
        text_append(&server->heard, chunk, (size_t)length);
    }
    close(line);
    text_free(&out);
    return NULL;
}

/* The first move is not sent, because its timeout has come already. */
START_TEST(a_game_is_played_over_loopback) {
    Server server = {.listener = socket(AF_INET, SOCK_STREAM, 0)};
    struct sockaddr_in place = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t length = sizeof place;
    ck_assert(bind(server.listener, (struct sockaddr *)&place, length) == 0 &&
              listen(server.listener, 1) == 0 &&
              getsockname(server.listener, (struct sockaddr *)&place, &length) == 0);
    pthread_t thread;
    ck_assert_int_eq(pthread_create(&thread, NULL, serve, &server), 0);
    char address[32];
    snprintf(address, sizeof address, "127.0.0.1:%d", ntohs(place.sin_port));
    _Atomic int64_t now = 0;
    Player player = {&lightning_style, 1000 * CLOCK_SECOND, .clock = {tick, &now}};
    Error error;
    ck_assert_msg(session_play_online(&player, address, &error), "%s", error.message);
    pthread_join(thread, NULL);
    ck_assert_int_eq(player.score, 7);
    ck_assert_str_eq(text_string(&server.heard),
                     "26:{\"me\":\"samebot-lightning\"}11:{\"ready\":0}"
                     "45:{\"claim\":{\"punter\":0,\"source\":0,\"target\":11}}");
    close(server.listener);
    text_free(&server.heard);
    position_free(&player.state.position);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("player", every_style_opens_with_the_bridge_in_time,
                    every_style_opens_a_plain_duel_with_the_bridge,
                    piled_lists_are_followed_in_the_order_of_time, an_option_crosses_a_lost_bridge,
                    a_crowd_makes_a_mine_more_urgent_than_a_bridge, a_bad_message_is_named,
                    a_damaged_state_is_refused_or_played, every_style_plays_legally_on_any_map,
                    the_end_of_a_duel_is_played_perfectly, a_timeout_costs_only_its_own_turn,
                    each_timeout_shortens_the_search, a_game_is_played_over_loopback);
}
