/* Band solves, checked against brute force and against the plain field. */
#include <string.h>

#include "base/numbers.h"
#include "search/anneal/annealer.h"
#include "search/anneal/guide.h"
#include "search/anneal/starter.h"
#include "tests/support_search.h"

enum { MOST_COLUMNS = 16, MOST_BLOCKS = MOST_COLUMNS * BAND_ROWS };

/* What a check has to work with, on a worker's thread. */
typedef struct {
    Annealer *annealer;
    const Task *task;
    Rng *rng;
    Script *games[SIDES], *woven, *trial;
    Move moves[MOST_BLOCKS];
} Bench;

/* A test's check and its tallies, which reach the worker as the context of its clock. */
typedef struct {
    void (*check)(Bench *bench, uint32_t *tallies);
    uint32_t tallies[3];
} Order;

static int64_t no_time(void *context) {
    (void)context;
    return 0;
}

static void *open_checking(Worker *worker, uint32_t argument) {
    (void)argument;
    Order *order = worker_settings(worker)->clock.context;
    const Task *task = worker_task(worker);
    Bench bench = {annealer_open(worker, BAND_MAX_WIDTH), task, .rng = worker_rng(worker)};
    ck_assert_ptr_nonnull(bench.annealer);
    Starter starter = {worker, &bench.annealer->recorder, bench.moves, NULL};
    Script **scripts[] = {&bench.games[0], &bench.games[1], &bench.woven, &bench.trial};
    for (uint32_t i = 0; i < COUNT_OF(scripts); i++) {
        *scripts[i] = worker_alloc(worker, script_bytes(task->field));
        starter_play(&starter, i, 0, *scripts[i]);
        script_add_up(*scripts[i], task, &bench.annealer->scoring);
    }
    order->check(&bench, order->tallies);
    for (uint32_t i = 0; i < COUNT_OF(scripts); i++) {
        worker_release(worker, *scripts[i]);
    }
    annealer_close(bench.annealer);
    return NULL;
}

/* Ragged columns, so that many empty early; the seeds run through the rules and both kernels. */
static void run_on_board(Order *order, uint32_t width, uint32_t height, uint64_t seed) {
    Rng rng = {seed};
    Field field;
    const uint32_t colors = 2 + rng_below(&rng, height > 4 ? 6 : 2);
    ck_assert(field_init(&field, width, height));
    for (uint32_t x = 0; x < width; x++) {
        const uint32_t top = rng_below(&rng, 3) > 0 ? height : 1 + rng_below(&rng, height);
        for (uint32_t y = 0; y < top; y++) {
            field_stack(&field, x, (uint8_t)(1 + rng_below(&rng, colors)));
        }
    }
    Task task = support_task(&field, seed % 3 == 0 ? "contest" : "standard");
    task.rules.min_group = seed % 7 == 0 ? 3 : seed % 7 == 1 && field.blocks < 13 ? 1 : 2;
    task.rules.leftover_penalty.terms[1] = (int64_t)(seed % 5);
    Settings settings = support_settings_for(&(Strategy){"checking", .open = open_checking}, 0);
    settings.backend = seed % 2 == 0 ? BACKEND_PORTABLE : settings.backend;
    settings.seed = seed;
    settings.clock = (Clock){no_time, order};
    Answer answer = support_solve_with(&task, &settings);
    game_free(&answer.game);
    field_free(&field);
}

/* Cuts a band at random and solves it with no noise. Half of the time it is a crossover. */
static bool solve_at_random(Bench *bench, uint32_t width, bool is_full) {
    Annealer *annealer = bench->annealer;
    Cut *cut = &annealer->cut;
    Band *band = &annealer->band;
    const uint32_t columns = 1 + rng_below(bench->rng, MIN(3, cut->column_count));
    cut->first = rng_below(bench->rng, cut->column_count - columns + 1);
    cut->end = cut->first + columns;
    cut->scripts[SIDE_LEFT] = bench->games[0];
    cut->scripts[SIDE_RIGHT] = bench->games[rng_below(bench->rng, 2)];
    ck_assert(cut_band(cut, band));
    guide_band(cut, worker_parameters(annealer->worker), bench->rng, band);
    band->width = band->shortlist = width;
    if (is_full) {
        band->held = 0;
        band->weights.window = BAND_MAX_GAIN;
    }
    if (!annealer->kernel->solve(band, annealer->search, annealer->most_width, &annealer->line)) {
        return false;
    }
    cut_weave(cut, band, &annealer->line, bench->woven);
    script_add_up(bench->woven, bench->task, &annealer->scoring);
    return true;
}

static bool is_on_side(const Cut *cut, Side side, const Piece *piece) {
    return side == SIDE_LEFT ? piece->x < cut->first : piece->x >= cut->end;
}

/* Whether the trial's last move, from piece `first` on, takes from this side either nothing or
 * just what the side's next move takes. `next` is a piece of the side's game, and moves on. */
static bool keeps_side(const Bench *bench, Side side, uint32_t first, uint32_t *next) {
    const Cut *cut = &bench->annealer->cut;
    const Script *game = cut->scripts[side];
    int32_t differences[MOST_COLUMNS] = {0};
    bool touches = false;
    for (uint32_t i = first; i < bench->trial->count; i++) {
        const Piece *piece = &bench->trial->pieces[i];
        differences[piece->x] = is_on_side(cut, side, piece) ? piece->blocks : 0;
        touches |= is_on_side(cut, side, piece);
    }
    for (const uint32_t start = *next;
         touches && *next < game->count && game->pieces[*next].move == game->pieces[start].move;
         ++*next) {
        const Piece *piece = &game->pieces[*next];
        differences[piece->x] -= is_on_side(cut, side, piece) ? piece->blocks : 0;
    }
    while (*next < game->count && !is_on_side(cut, side, &game->pieces[*next])) {
        ++*next;
    }
    return memcmp(differences, (int32_t[MOST_COLUMNS]){0}, sizeof differences) == 0;
}

/* The best value of all ways to go on from the trial, on the plain field, that keep both sides. */
static int32_t brute_force(Bench *bench, const uint32_t next[SIDES]) {
    Recorder *recorder = &bench->annealer->recorder;
    const Cut *cut = &bench->annealer->cut;
    Script *trial = bench->trial;
    const uint32_t count = trial->count;
    int32_t best = INT32_MIN;
    if (next[0] == cut->scripts[0]->count && next[1] == cut->scripts[1]->count) {
        script_add_up(trial, bench->task, &bench->annealer->scoring);
        best = trial->value;
    }
    for (uint32_t i = 0; recorder_seek(recorder, trial), i < recorder_list(recorder); i++) {
        uint32_t after[SIDES] = {next[0], next[1]};
        recorder_play(recorder, trial, recorder->groups[i].move);
        if (keeps_side(bench, SIDE_LEFT, count, &after[0]) &&
            keeps_side(bench, SIDE_RIGHT, count, &after[1])) {
            const int32_t value = brute_force(bench, after);
            best = MAX(best, value);
        }
        trial->count = count;
    }
    return best;
}

static void check_against_brute_force(Bench *bench, uint32_t *tallies) {
    for (uint32_t i = 0; i < 4; i++) {
        const bool is_solved = solve_at_random(bench, BAND_MAX_WIDTH, true);
        uint32_t next[SIDES] = {0, 0};
        bench->trial->count = 0;
        keeps_side(bench, SIDE_LEFT, 0, &next[0]);
        keeps_side(bench, SIDE_RIGHT, 0, &next[1]);
        ck_assert_int_eq(is_solved ? bench->woven->value : INT32_MIN, brute_force(bench, next));
        tallies[is_solved]++;
        tallies[2] += is_solved && bench->woven->value > bench->games[0]->value;
    }
}

START_TEST(a_full_solve_equals_brute_force) {
    Order order = {.check = check_against_brute_force};
    for (uint32_t seed = 0; seed < 300; seed++) {
        run_on_board(&order, 2 + seed % 6, 2 + seed / 6 % 3, seed);
    }
    /* Crossovers that fail, solves that succeed, and solves that gain. */
    ck_assert_uint_gt(order.tallies[0], 0);
    ck_assert_uint_gt(order.tallies[1], 600);
    ck_assert_uint_gt(order.tallies[2], 100);
}
END_TEST

/* The value of a side's moves that are no events, which a line does not count. */
static int32_t value_within(const Bench *bench, Side side) {
    const Annealer *annealer = bench->annealer;
    const Script *game = annealer->cut.scripts[side];
    int32_t value = 0;
    for (const Piece *piece = game->pieces; piece < game->pieces + game->count; piece++) {
        const bool is_outermost =
            side == SIDE_LEFT ? piece->before == 0 : piece->before + piece->count == piece->size;
        if (is_outermost && is_on_side(&annealer->cut, side, piece)) {
            value += annealer->scoring.values.group[piece->size];
        }
    }
    for (uint32_t i = 0; i < annealer->band.sides[side].count; i++) {
        value -= annealer->scoring.values.group[annealer->cut.events[side][i]->size];
    }
    return value;
}

static void check_woven_games(Bench *bench, uint32_t *tallies) {
    Annealer *annealer = bench->annealer;
    Recorder *recorder = &annealer->recorder;
    Script *woven = bench->woven;
    for (uint32_t i = 0; i < 40; i++) {
        if (!solve_at_random(bench, 1 + i % 12, false)) {
            continue;
        }
        ck_assert_int_eq(woven->value, annealer->line.value + value_within(bench, SIDE_LEFT) +
                                           value_within(bench, SIDE_RIGHT));
        recorder_write(recorder, woven, bench->moves);
        field_copy(&recorder->field, bench->task->field);
        const Outcome real = game_replay(&recorder->field, &recorder->flood, &bench->task->rules,
                                         bench->moves, woven->outcome.moves);
        ck_assert(memcmp(&real, &woven->outcome, sizeof real) == 0);
        ck_assert(annealer->line.has_pair || bench->task->rules.min_group == 1 ||
                  recorder_list(recorder) == 0);
        for (Side side = SIDE_LEFT; side < SIDES; side++) {
            const uint32_t events = annealer->band.sides[side].count;
            tallies[side] += events > 0 && annealer->cut.events[side][0]->x !=
                                               annealer->cut.events[side][events - 1]->x;
        }
        Script *game = bench->games[i % 2];
        recorder_read(recorder, game, bench->moves, real.moves);
        script_add_up(game, bench->task, &annealer->scoring);
        ck_assert_mem_eq(game->pieces, woven->pieces, woven->count * sizeof(Piece));
    }
}

START_TEST(a_woven_game_replays_to_what_the_solve_claimed) {
    Order order = {.check = check_woven_games};
    for (uint32_t seed = 0; seed < 150; seed++) {
        run_on_board(&order, 1 + seed % MOST_COLUMNS, 2 + seed % (BAND_ROWS - 1), seed);
    }
    /* Solves in which the column at the band's edge emptied, and the next took its place. */
    ck_assert(order.tallies[SIDE_LEFT] > 300 && order.tallies[SIDE_RIGHT] > 300);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("band", a_full_solve_equals_brute_force,
                    a_woven_game_replays_to_what_the_solve_claimed);
}
