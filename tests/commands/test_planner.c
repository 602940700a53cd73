#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

#include "commands/turns/planner.h"
#include "game/generate.h"
#include "tests/support_search.h"

enum { SIDE = 8 };

/* Moves on only as the answering thread reads it, so a loaded machine changes nothing. */
typedef struct {
    pthread_t owner;
    int64_t step;
    _Atomic int64_t now;
    atomic_bool released; /* lets a stuck worker go */
    atomic_uint searches;
} FakeSearch;

typedef struct {
    FakeSearch script;
    Planner planner;
    Field board;
    Flood flood;
    int64_t score;
} GameTable;

static int64_t read_script(void *context) {
    FakeSearch *script = context;
    if (pthread_equal(pthread_self(), script->owner)) {
        script->now += script->step;
    }
    return script->now;
}

static void *open_stuck(Worker *worker, uint32_t argument) {
    (void)argument;
    const FakeSearch *script = worker_settings(worker)->clock.context;
    while (!script->released) {
        nanosleep(&(struct timespec){.tv_nsec = CLOCK_MILLISECOND}, NULL);
    }
    return NULL;
}

/* Takes the first group each time, and calls that optimal. */
static void *open_proving(Worker *worker, uint32_t argument) {
    (void)argument;
    FakeSearch *script = worker_settings(worker)->clock.context;
    const Task *task = worker_task(worker);
    Field field;
    Flood flood;
    Group groups[SIDE * SIDE];
    Move moves[SIDE * SIDE];
    uint32_t count = 0;
    script->searches++;
    ck_assert(field_clone(&field, task->field) && flood_init(&flood, &field));
    while (field_groups(&field, &flood, 2, groups) > 0) {
        moves[count++] = groups[0].move;
        field_play(&field, &flood, groups[0].move, 2, CLOSING_LEFT);
    }
    field_copy(&field, task->field);
    worker_offer(worker, moves, count, game_replay(&field, &flood, &task->rules, moves, count));
    worker_prove(worker);
    flood_free(&flood);
    field_free(&field);
    return NULL;
}

static void sit_down(GameTable *table, Settings settings, int64_t step, uint64_t seed) {
    Contest contest = planner_defaults();
    Error error;
    *table = (GameTable){.script = {.owner = pthread_self(), .step = step}};
    contest.width = contest.height = SIDE;
    contest.first_time = 200 * CLOCK_MILLISECOND;
    contest.settings = settings;
    contest.settings.clock = (Clock){read_script, &table->script};
    ck_assert(planner_init(&table->planner, &contest, &error));
    ck_assert(generate_field(&table->board, SIDE, SIDE, 3, seed));
    ck_assert(flood_init(&table->flood, &table->board));
}

static void leave(GameTable *table) {
    table->script.released = true;
    planner_free(&table->planner);
    flood_free(&table->flood);
    field_free(&table->board);
}

static bool has_move(GameTable *table) {
    return field_has_move(&table->board, &table->flood, 2);
}

/* Returns the time that the turn took. */
static int64_t take_turn(GameTable *table) {
    const int64_t arrival = table->script.now;
    const Move move = planner_move(&table->planner, &table->board, arrival);
    const int64_t spent = table->script.now - arrival;
    planner_ponder(&table->planner);
    const uint32_t size = field_play(&table->board, &table->flood, move, 2, CLOSING_LEFT);
    ck_assert_uint_ge(size, 2);
    table->score += rules_group(&table->planner.contest.rules, size);
    return spent;
}

START_TEST(the_margin_suits_the_limit) {
    Contest contest = planner_defaults();
    ck_assert_int_eq(planner_deadline(&contest, 0, 7), 7 + 19580 * CLOCK_MILLISECOND);
    ck_assert_int_eq(planner_deadline(&contest, 1, 7), 7 + 29 * CLOCK_MILLISECOND);
    contest.turn_time = 10 * CLOCK_MILLISECOND;
    ck_assert_int_eq(planner_deadline(&contest, 9, 0), 5 * CLOCK_MILLISECOND);
    contest.margin.given = CLOCK_MILLISECOND;
    ck_assert_int_eq(planner_deadline(&contest, 9, 0), 9 * CLOCK_MILLISECOND);
}
END_TEST

START_TEST(a_stuck_worker_makes_no_move_late) {
    const Strategy stuck = {.name = "stuck", .open = open_stuck};
    GameTable table;
    sit_down(&table, support_settings_for(&stuck, 0), 3 * CLOCK_MILLISECOND, 1);
    ck_assert_int_lt(take_turn(&table), 190 * CLOCK_MILLISECOND);
    while (has_move(&table)) {
        const int64_t spent = take_turn(&table);
        ck_assert_int_ge(spent, 29 * CLOCK_MILLISECOND);
        ck_assert_int_lt(spent, 40 * CLOCK_MILLISECOND);
    }
    ck_assert_uint_gt(table.planner.turns, 3);
    leave(&table);
}
END_TEST

START_TEST(a_turn_with_no_time_still_gets_a_move) {
    GameTable table;
    sit_down(&table, support_settings("random", 0), CLOCK_SECOND, 2);
    while (has_move(&table)) {
        take_turn(&table);
    }
    ck_assert_int_eq(table.planner.banked, table.score);
    leave(&table);
}
END_TEST

START_TEST(the_plan_improves_and_never_loses_ground) {
    uint32_t improvements = 0;
    for (uint64_t seed = 1; seed <= 5; seed++) {
        GameTable table;
        sit_down(&table, support_settings("random", 300), 0, seed);
        take_turn(&table);
        int64_t promised = table.planner.banked + table.planner.plan_gain;
        while (has_move(&table)) {
            take_turn(&table);
            const int64_t expected = table.planner.banked + table.planner.plan_gain;
            ck_assert_int_ge(expected, promised);
            improvements += expected > promised;
            promised = expected;
        }
        ck_assert_int_eq(table.score + (table.board.blocks == 0 ? 1000 : 0), promised);
        leave(&table);
    }
    ck_assert_uint_gt(improvements, 0);
}
END_TEST

START_TEST(a_proven_plan_is_searched_again_only_for_an_unexpected_board) {
    const Strategy proving = {.name = "proving", .open = open_proving};
    GameTable table;
    sit_down(&table, support_settings_for(&proving, 0), 0, 3);
    take_turn(&table);
    take_turn(&table);
    ck_assert_uint_eq(table.script.searches, 1);
    field_free(&table.board);
    ck_assert(generate_field(&table.board, SIDE, SIDE, 4, 99));
    while (has_move(&table)) {
        take_turn(&table);
    }
    ck_assert_uint_eq(table.script.searches, 2);
    leave(&table);
}
END_TEST

static void *open_counting(Worker *worker, uint32_t argument) {
    FakeSearch *script = worker_settings(worker)->clock.context;
    script->searches++;
    return anneal_strategy.open(worker, argument);
}

START_TEST(the_search_goes_on_between_turns) {
    Strategy counting = anneal_strategy;
    counting.open = open_counting;
    GameTable table;
    sit_down(&table, support_settings_for(&counting, 20000), 0, 4);
    for (uint32_t turn = 1; turn <= 3; turn++) {
        take_turn(&table);
        while (table.script.searches <= turn) {
            nanosleep(&(struct timespec){.tv_nsec = CLOCK_MILLISECOND}, NULL);
        }
        ck_assert_uint_eq(table.script.searches, turn + 1);
    }
    leave(&table);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("planner", the_margin_suits_the_limit, a_stuck_worker_makes_no_move_late,
                    a_turn_with_no_time_still_gets_a_move, the_plan_improves_and_never_loses_ground,
                    a_proven_plan_is_searched_again_only_for_an_unexpected_board,
                    the_search_goes_on_between_turns);
}
