/* samebot bench: a fixed amount of work on generated boards, timed for each kernel. */
#include <inttypes.h>
#include <stdio.h>

#include "base/file.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "commands/command.h"
#include "game/generate.h"
#include "library/setup/parameters.h"
#include "library/setup/setup.h"
#include "search/solver.h"
#include "search/strategy.h"

typedef struct {
    uint32_t width, height, colors;
    const char *rules;
    const Strategy *strategy;
    uint32_t argument; /* a width, where a beam would otherwise find the board too large to try */
} BenchClass;

static const BenchClass bench_classes[] = {
    {15, 15, 5, "standard", &beam_strategy, 0},   {25, 13, 6, "contest", &beam_strategy, 0},
    {32, 32, 5, "contest", &beam_strategy, 0},    {24, 44, 13, "contest", &beam_strategy, 0},
    {96, 48, 24, "contest", &beam_strategy, 8},   {256, 256, 5, "contest", &sweep_strategy, 0},
    {10, 10, 4, "contest", &exact_strategy, 0},   {15, 15, 5, "contest", &classic_strategy, 0},
    {15, 15, 5, "standard", &anneal_strategy, 0},
};

static const char *const bench_kernels[] = {
    [BACKEND_PORTABLE] = "portable", [BACKEND_SIMD] = KERNEL_SIMD_NAME};

typedef struct {
    uint64_t positions, solves, states;
    int64_t nanoseconds;
    int64_t score;
    uint64_t signature; /* of the answer and the positions that it took */
} BenchResult;

static uint64_t bench_sign(const Game *game, uint64_t positions) {
    uint64_t signature = rng_mix(positions);
    for (const Move *move = game->moves; move < game->moves + game->count; move++) {
        signature = rng_mix(signature + ((uint64_t)move->x << 16 | move->y));
    }
    return signature;
}

static bool bench_solve(const Task *task, const Settings *settings, BenchResult *result,
                        Error *error) {
    const int64_t began = clock_system();
    Solver *solver = solver_start(task, settings, NULL, NULL, error);
    if (solver == NULL) {
        return false;
    }
    solver_wait(solver, CLOCK_NEVER);
    result->nanoseconds = MAX(clock_system() - began, 1);
    result->positions = MAX(solver_positions(solver), 1);
    Summary summary;
    solver_summary(solver, &summary);
    result->solves = summary.solves;
    result->states = summary.states;
    Answer answer = {0};
    const bool ok = solver_answer(solver, &answer) || error_no_memory(error);
    result->score = answer.outcome.score;
    result->signature = bench_sign(&answer.game, result->positions);
    game_free(&answer.game);
    solver_free(solver);
    return ok;
}

static bool bench_print_row(const BenchClass *class, Backend backend, const BenchResult *result,
                            Error *error) {
    char board[40];
    snprintf(board, sizeof board, "%" PRIu32 "x%" PRIu32 "x%" PRIu32, class->width, class->height,
             class->colors);
    const double cost = (double)result->nanoseconds / (double)result->positions;
    Text text = {0};
    text_printf(&text, "%-9s %-10s %-8s %12.0f %8.0f %11" PRId64, bench_kernels[backend], board,
                class->strategy->name, (double)CLOCK_SECOND / cost, cost, result->score);
    if (result->solves > 0) {
        const double seconds = (double)result->nanoseconds / (double)CLOCK_SECOND;
        text_printf(&text, "  %.0f solves/s  %.0f states/s", (double)result->solves / seconds,
                    (double)result->states / seconds);
    }
    text_add(&text, "\n");
    return file_print_and_free(&text, error);
}

static bool bench_kernel(Settings settings, uint64_t *signature, Error *error) {
    *signature = 0;
    for (const BenchClass *class = bench_classes; class < bench_classes + COUNT_OF(bench_classes);
         class ++) {
        Field field;
        if (!generate_field(&field, class->width, class->height, class->colors, 1)) {
            return error_no_memory(error);
        }
        const Task task = {&field, rules_preset(class->rules)->rules, GOAL_DEFAULT};
        BenchResult result;
        settings.strategy = class->strategy;
        settings.argument = class->argument;
        const bool ok = bench_solve(&task, &settings, &result, error) &&
                        bench_print_row(class, settings.backend, &result, error);
        field_free(&field);
        if (!ok) {
            return false;
        }
        *signature = rng_mix(*signature + result.signature);
    }
    return true;
}

static bool bench_all(const Arguments *arguments, Error *error) {
    Settings settings;
    if (!setup_settings(arguments, &settings, error) ||
        !file_printf(error, "kernel    board      strategy  positions/s  ns each       score\n")) {
        return false;
    }
    settings.threads = (uint32_t)options_number(arguments, "threads");
    settings.work = (uint64_t)options_number(arguments, "work") * settings.threads;
    settings.parameters.anneal_start_share = 0; /* so that its row times band solves alone */
    settings.memory = ((size_t)56 + (size_t)8 * settings.threads) << 20;
    uint64_t signature;
    if (!bench_kernel(settings, &signature, error)) {
        return false;
    }
    uint64_t twin = signature;
    if (settings.backend != BACKEND_PORTABLE && !options_given(arguments, "kernel")) {
        settings.backend = BACKEND_PORTABLE;
        if (!bench_kernel(settings, &twin, error)) {
            return false;
        }
    }
    if (settings.threads > 1) {
        return true;
    }
    if (twin != signature) {
        return error_fail(error, "the kernels gave different answers");
    }
    return file_printf(error, "signature %016" PRIx64 "\n", signature);
}

static int bench_run(const Arguments *arguments) {
    Error error;
    return command_status(bench_all(arguments, &error), &error);
}

static const Option bench_options[] = {
    {"work", OPTION_INTEGER, "N", "positions for each board and thread", "200000", .low = 1,
     .high = INT64_C(1) << 40},
    {"threads", OPTION_INTEGER, "N", "worker threads; with more than one there is no signature",
     "1", .low = 1, .high = SETUP_MAX_THREADS},
    {"kernel", OPTION_CHOICE, "K", "measure only this kernel", .choices = setup_kernel_names},
    PARAMETERS_OPTION("change a search parameter, and with it the signature"),
    {0},
};

const Command bench_command = {
    .name = "bench",
    .usage = "[OPTIONS]",
    .summary = "measure positions a second, and print a signature of the search",
    .description = "Searches a fixed number of positions on generated boards of several classes, "
                   "with each kernel that this CPU has.\n"
                   "The last line is a hash of the answers. It is the same on every kernel and "
                   "machine, so a change that only adds speed leaves it as it was.",
    .examples =
        (const Example[]){
            {"samebot bench", "Time every kernel"},
            {"samebot bench --kernel auto --threads 2 --work 2000000", "See how threads scale"},
            {0},
        },
    .groups = (const OptionGroup *const[]){&(const OptionGroup){"Options", bench_options}, NULL},
    .run = bench_run,
};
