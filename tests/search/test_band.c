/* Band solves, checked against brute force and against the plain field. */
#include <string.h>

#include "base/numbers.h"
#include "search/anneal/annealer.h"
#include "tests/support_search.h"

enum { MOST_COLUMNS = 16, MOST_BLOCKS = MOST_COLUMNS * 80, MOST_SMALL_BLOCKS = 28 };

/* What a check has to work with, on a worker's thread. */
typedef struct {
    Annealer *annealer;
    const Task *task;
    Rng *rng;
    BandSpace space; /* enough for the tall kernel on a low board */
    Script *games[SIDES], *woven, *trial;
    const Script *kept[SIDES]; /* the games that the last solve took its sides from */
    Parameters parameters;
    Move moves[MOST_BLOCKS];
} BandBench;

/* A test's check and its tallies, which reach the worker as the context of its clock. */
typedef struct {
    void (*check)(BandBench *bench, uint32_t *tallies);
    uint32_t tallies[4];
} Ordering;

static int64_t no_time(void *context) {
    (void)context;
    return 0;
}

/* It draws again for the first color, so that some groups grow large. */
static void play_at_random(Playout *game, Rng *rng) {
    playout_reset(game);
    for (uint32_t count = playout_list(game); count > 0; count = playout_list(game)) {
        const Group *group = &game->groups[rng_below(rng, count)];
        for (uint32_t draws = 0; group->color == 1 && draws < 8; draws++) {
            group = &game->groups[rng_below(rng, count)];
        }
        playout_play(game, group->move);
    }
}

static void *open_checking(Worker *worker, uint32_t argument) {
    (void)argument;
    Ordering *order = worker_settings(worker)->clock.context;
    const Task *task = worker_task(worker);
    BandBench bench = {annealer_open(worker, 16), task, .rng = worker_rng(worker)};
    ck_assert_ptr_nonnull(bench.annealer);
    bench.space.bytes = band_memory(BAND_MAX_ROWS, BAND_MAX_WIDTH);
    bench.space.memory = worker_alloc(worker, bench.space.bytes);
    Playout game;
    ck_assert(worker_alloc_playout(worker, &game, true));
    Script **scripts[] = {&bench.games[0], &bench.games[1], &bench.woven, &bench.trial};
    char *memory = worker_alloc(worker, COUNT_OF(scripts) * script_bytes(task));
    for (uint32_t i = 0; i < COUNT_OF(scripts); i++) {
        *scripts[i] = script_place(task, memory + i * script_bytes(task));
        play_at_random(&game, bench.rng);
        recorder_read(&bench.annealer->recorder, *scripts[i], game.moves, game.count);
    }
    if (bench.games[0]->width > 0) {
        order->check(&bench, order->tallies);
    }
    return NULL;
}

/* Ragged columns, so that many empty early, and some twins; the seeds run through the rules and
 * both backends. */
static void run_on_board(Ordering *order, uint32_t width, uint32_t height, uint64_t seed) {
    Rng rng = {seed};
    Field field;
    const uint32_t colors = 2 + rng_below(&rng, height <= 4 ? 2 : seed % 4 == 0 ? 20 : 6);
    ck_assert(field_init(&field, width, height));
    Rng column = rng;
    for (uint32_t x = 0; x < width; x++) {
        column = rng_below(&rng, 8) > 0 ? (Rng){rng_next(&rng)} : column;
        Rng draw = column;
        const uint32_t top = rng_below(&draw, 3) > 0 ? height : 1 + rng_below(&draw, height);
        for (uint32_t y = 0; y < top; y++) {
            field_stack(&field, x, (uint8_t)(1 + rng_below(&draw, colors)));
        }
    }
    Task task = support_task(&field, seed % 3 == 0 ? "contest" : "standard");
    task.rules.min_group = seed % 7 == 0 ? 3 : seed % 7 == 1 && field.blocks < 13 ? 1 : 2;
    task.rules.leftover_penalty.terms[1] = (int64_t)(seed % 5);
    task.rules.closing = seed % 11 < 4 ? CLOSING_STAY : CLOSING_LEFT;
    Settings settings = support_settings_for(&(Strategy){"checking", .open = open_checking}, 0);
    settings.backend = seed % 2 == 0 ? BACKEND_PORTABLE : settings.backend;
    settings.seed = seed;
    settings.clock = (Clock){no_time, order};
    Answer answer = support_solve_with(&task, &settings);
    game_free(&answer.game);
    field_free(&field);
}

static void add_up(const BandBench *bench, Script *script) {
    script_count_left(script, &bench->annealer->scoring);
    script_count_moves(script, &bench->annealer->scoring);
    script_add_up(script, &bench->annealer->scoring);
}

/* Cuts a band at random and searches all of it, with no noise. Half of the time it is a crossover.
 */
static bool solve_in_full(BandBench *bench, uint32_t rows) {
    Annealer *annealer = bench->annealer;
    Cut *cut = &annealer->cut;
    Band *band = &annealer->band;
    const uint32_t width = bench->games[0]->width;
    const uint32_t most_columns = rows <= BAND_LOW_ROWS ? BAND_MAX_COLUMNS : BAND_TALL_COLUMNS;
    const uint32_t columns = 1 + rng_below(bench->rng, MIN(most_columns, width));
    cut->script = bench->woven;
    cut->first = 1 + rng_below(bench->rng, width - columns + 1);
    cut->end = cut->first + columns;
    bench->kept[SIDE_LEFT] = bench->games[0];
    bench->kept[SIDE_RIGHT] = bench->games[rng_below(bench->rng, 2)];
    script_copy(bench->woven, bench->kept[SIDE_LEFT]);
    script_splice(bench->woven, bench->kept[SIDE_RIGHT], cut->end, width + 1);
    script_count_left(bench->woven, &annealer->scoring);
    ck_assert(cut_band(cut, &annealer->scoring, band));
    annealer->incumbents->count = 0;
    guide_band(&(Guide){worker_parameters(annealer->worker), bench->rng,
                        .lines = annealer->incumbents, .line_count = 1},
               band);
    memset(band->masks[MASK_HELD], 0, sizeof band->masks[MASK_HELD]);
    band->incumbent = NULL;
    band->noise = 0;
    band->width = band->shortlist = BAND_MAX_WIDTH;
    bench->parameters = *band->parameters;
    bench->parameters.anneal_threshold = BAND_MAX_GAIN / BAND_POINT;
    band->parameters = &bench->parameters;
    const Settings *settings = worker_settings(annealer->worker);
    BandSolve *solve = band_kernel(settings->backend, settings->has_fast_pext, rows);
    if (!solve(band, bench->space, &annealer->line).is_found) {
        return false;
    }
    cut_weave(cut, band, &annealer->line);
    add_up(bench, bench->woven);
    return true;
}

/* The blocks that one side has after each of its moves, all columns in one word. */
typedef struct {
    uint32_t count;
    uint64_t states[MOST_SMALL_BLOCKS + 1];
} History;

static void play_trial(BandBench *bench, uint32_t count) {
    recorder_begin(&bench->annealer->recorder, bench->trial);
    for (uint32_t i = 0; i < count; i++) {
        recorder_play(&bench->annealer->recorder, bench->moves[i]);
    }
}

static uint64_t side_of_trial(const BandBench *bench, Side side) {
    const Cut *cut = &bench->annealer->cut;
    uint64_t state = 0;
    for (uint32_t x = 1; x <= bench->trial->width; x++) {
        if (side == SIDE_LEFT ? x < cut->first : x >= cut->end) {
            state = state << 8 | script_leftovers(bench->trial, x);
        }
    }
    return state;
}

static History history_of(BandBench *bench, Side side) {
    History history = {0};
    script_write(bench->kept[side], bench->moves);
    for (uint32_t count = 0; count <= bench->kept[side]->outcome.moves; count++) {
        play_trial(bench, count);
        const uint64_t state = side_of_trial(bench, side);
        if (count == 0 || state != history.states[history.count - 1]) {
            history.states[history.count++] = state;
        }
    }
    return history;
}

/* The best value of all ways to go on from so many moves, on the plain field, in which each side
 * goes through its history. `before` is how far they had come before the last move. */
static int32_t brute_force(BandBench *bench, const History histories[SIDES], uint32_t count,
                           const uint32_t before[SIDES]) {
    Recorder *recorder = &bench->annealer->recorder;
    uint32_t at[SIDES];
    bool is_over = true;
    play_trial(bench, count);
    for (Side side = SIDE_LEFT; side < SIDES; side++) {
        const History *history = &histories[side];
        const uint64_t state = side_of_trial(bench, side);
        at[side] = before[side] + (state != history->states[before[side]]);
        if (at[side] == history->count || state != history->states[at[side]]) {
            return INT32_MIN;
        }
        is_over &= at[side] + 1 == history->count;
    }
    add_up(bench, bench->trial);
    int32_t best = is_over ? bench->trial->value : INT32_MIN;
    Group groups[MOST_SMALL_BLOCKS];
    const uint32_t group_count =
        field_groups(&recorder->field, &recorder->flood, bench->task->rules.min_group, groups);
    for (uint32_t i = 0; i < group_count; i++) {
        bench->moves[count] = groups[i].move;
        const int32_t value = brute_force(bench, histories, count + 1, at);
        best = MAX(best, value);
    }
    return best;
}

static void check_against_brute_force(BandBench *bench, uint32_t *tallies) {
    const uint32_t rows = BAND_LOW_ROWS << rng_below(bench->rng, 3);
    for (uint32_t i = 0; i < 4; i++) {
        const bool is_solved = solve_in_full(bench, rows);
        const History histories[] = {history_of(bench, SIDE_LEFT), history_of(bench, SIDE_RIGHT)};
        ck_assert_int_eq(is_solved ? bench->woven->value : INT32_MIN,
                         brute_force(bench, histories, 0, (uint32_t[SIDES]){0}));
        tallies[is_solved]++;
        tallies[2] += is_solved && bench->woven->value > bench->games[0]->value;
    }
}

START_TEST(a_full_solve_equals_brute_force) {
    Ordering order = {.check = check_against_brute_force};
    for (uint32_t seed = 0; seed < 300; seed++) {
        run_on_board(&order, 2 + seed % 6, 2 + seed / 6 % 3, seed);
    }
    /* Crossovers that fail, solves that succeed, and solves that gain. */
    ck_assert_uint_gt(order.tallies[0], 0);
    ck_assert_uint_gt(order.tallies[1], 600);
    ck_assert_uint_gt(order.tallies[2], 100);
}
END_TEST

/* The script has the outcome that the field gives it, and reads back as itself. */
static void assert_replays(BandBench *bench, const Script *script) {
    Recorder *recorder = &bench->annealer->recorder;
    script_write(script, bench->moves);
    field_copy(&recorder->field, bench->task->field);
    const Outcome real = game_replay(&recorder->field, &recorder->flood, &bench->task->rules,
                                     bench->moves, script->outcome.moves);
    ck_assert(memcmp(&real, &script->outcome, sizeof real) == 0);
    recorder_read(recorder, bench->trial, bench->moves, real.moves);
    ck_assert_int_eq(bench->trial->value, script->value);
    for (uint32_t x = 1; x <= script->width; x++) {
        ck_assert_uint_eq(bench->trial->counts[x], script->counts[x]);
        ck_assert_uint_eq(script_leftovers(bench->trial, x), script_leftovers(script, x));
    }
}

static BandChoice draw_band(const BandBench *bench, uint32_t states) {
    const uint32_t width = bench->games[0]->width;
    BandChoice choice = {.columns =
                             1 + rng_below(bench->rng, MIN(bench->annealer->most_columns, width)),
                         .width = states,
                         .noise = 30 * BAND_POINT,
                         .least = -BAND_MAX_GAIN,
                         .gathered.colors = {1, 2}};
    choice.first = 1 + rng_below(bench->rng, width - choice.columns + 1);
    return choice;
}

static void check_steps(BandBench *bench, uint32_t *tallies) {
    Annealer *annealer = bench->annealer;
    Chain chain = {.mutex = PTHREAD_MUTEX_INITIALIZER, .script = bench->games[0]};
    const bool can_cross = chain.script->prefix_count + bench->games[1]->prefix_count == 0;
    for (uint32_t i = 0; i < 24; i++) {
        const BandChoice choice = draw_band(bench, 1 + i % 12);
        if (i % 4 == 3 && can_cross && choice.columns >= BAND_TALL_COLUMNS) {
            script_copy(bench->woven, bench->games[1]);
            tallies[0] += annealer_cross(annealer, &chain, &choice, bench->woven, i / 4 % SIDES);
        } else if (annealer_iterate(annealer, &chain, &choice)) {
            const Link *nearest = annealer->cut.nearest[i % SIDES];
            const uint32_t events = annealer->band.sides[i % SIDES].count;
            tallies[1] += events > 0 && nearest[0].column != nearest[events - 1].column;
            tallies[2] += annealer->band.rows > BAND_LOW_ROWS;
            tallies[3] += chain.script->prefix_count > 0;
        }
        assert_replays(bench, chain.script);
    }
}

START_TEST(a_chain_always_replays_to_what_it_claims) {
    Ordering order = {.check = check_steps};
    for (uint32_t seed = 0; seed < 150; seed++) {
        run_on_board(&order, 1 + seed % MOST_COLUMNS, 2 + seed % (seed % 5 < 3 ? 15 : 79), seed);
    }
    /* Crossovers; steps in which the column at the band's edge emptied, and the next took its
     * place; steps of the tall kernel; and steps after a prefix. */
    ck_assert_uint_gt(order.tallies[0], 20);
    ck_assert_uint_gt(order.tallies[1], 200);
    ck_assert_uint_gt(order.tallies[2], 300);
    ck_assert_uint_gt(order.tallies[3], 20);
}
END_TEST

static void check_crossing_steps(BandBench *bench, uint32_t *tallies) {
    Annealer *rival = annealer_open(bench->annealer->worker, 16);
    Chain chain = {.mutex = PTHREAD_MUTEX_INITIALIZER, .script = bench->games[0]};
    ck_assert_ptr_nonnull(rival);
    for (uint32_t i = 0; i < 24; i++) {
        const BandChoice ours = draw_band(bench, 8);
        const BandChoice theirs = draw_band(bench, 8);
        if (annealer_propose(bench->annealer, &chain, &ours) &&
            annealer_iterate(rival, &chain, &theirs)) {
            tallies[annealer_commit(bench->annealer, &chain, &ours)]++;
        }
        assert_replays(bench, chain.script);
    }
}

START_TEST(a_step_survives_most_changes_beside_its_band) {
    Ordering order = {.check = check_crossing_steps};
    for (uint32_t seed = 0; seed < 80; seed++) {
        run_on_board(&order, 4 + seed % (MOST_COLUMNS - 3), 3 + seed % (seed % 5 < 3 ? 13 : 60),
                     seed);
    }
    /* Lines that were dropped, and lines that were taken. */
    ck_assert_uint_gt(order.tallies[0], 20);
    ck_assert_uint_gt(order.tallies[1], 10 * order.tallies[0]);
}
END_TEST

static void check_same_choice(BandBench *bench, uint32_t *tallies) {
    Annealer *rival = annealer_open(bench->annealer->worker, 16);
    Chain chain = {.mutex = PTHREAD_MUTEX_INITIALIZER, .script = bench->games[0]};
    ck_assert_ptr_nonnull(rival);
    const BandChoice choice = draw_band(bench, 8);
    const Claim *ours = &bench->annealer->claim;
    if (chain.script->width > 3 * BAND_MAX_COLUMNS &&
        annealer_propose(bench->annealer, &chain, &choice)) {
        annealer_iterate(rival, &chain, &choice);
        ck_assert(ours->end < rival->claim.first || rival->claim.end < ours->first);
        annealer_commit(bench->annealer, &chain, &choice);
        tallies[0]++;
    }
    ck_assert_ptr_null(chain.claims);
}

START_TEST(two_workers_that_choose_one_band_get_different_columns) {
    Ordering order = {.check = check_same_choice};
    for (uint32_t seed = 0; seed < 20; seed++) {
        run_on_board(&order, MOST_COLUMNS, 8, seed);
    }
    ck_assert_uint_gt(order.tallies[0], 10);
}
END_TEST

/* The space is too small for the width, so that layers fill up. */
static void check_crowded_layers(BandBench *bench, uint32_t *tallies) {
    Annealer *annealer = bench->annealer;
    Chain chain = {.mutex = PTHREAD_MUTEX_INITIALIZER, .script = bench->games[0]};
    annealer->space.bytes = band_memory(bench->task->field->height, 0);
    for (uint32_t i = 0; i < 8; i++) {
        BandChoice choice = draw_band(bench, 16);
        choice.noise = 0;
        choice.least = 0;
        tallies[annealer_iterate(annealer, &chain, &choice)]++;
    }
}

START_TEST(a_full_layer_keeps_the_incumbent) {
    Ordering order = {.check = check_crowded_layers};
    for (uint32_t seed = 0; seed < 40; seed++) {
        run_on_board(&order, 8, seed % 2 == 0 ? 16 : 30, seed);
    }
    ck_assert_uint_eq(order.tallies[0], 0);
    ck_assert_uint_gt(order.tallies[1], 200);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF(
        "band", a_full_solve_equals_brute_force, a_chain_always_replays_to_what_it_claims,
        a_step_survives_most_changes_beside_its_band,
        two_workers_that_choose_one_band_get_different_columns, a_full_layer_keeps_the_incumbent);
}
