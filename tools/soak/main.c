/* The soak run: soak BOT CHECKED_BOT COUNT SEED FIRST. Prints each fault as it happens, then a
 * summary. */
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "base/clock.h"
#include "base/numbers.h"
#include "base/platform.h"
#include "base/quantity.h"
#include "formats/moves/moves.h"
#include "tools/soak/harness.h"
#include "tools/soak/neighbors.h"

/* From CRASHED on, each fails the soak. */
typedef enum {
    OK,
    PARTIAL,
    STALLED,
    CRASHED,
    ILLEGAL,
    MISSCORED,
    LATE,
    SWOLLEN,
    EARLY,
    VERDICTS
} Verdict;

static const char *const verdict_names[VERDICTS] = {"ok",
                                                    "legal but unfinished",
                                                    "late in a stall of the machine",
                                                    "crashed",
                                                    "illegal",
                                                    "wrongly scored",
                                                    "late",
                                                    "over the memory cap",
                                                    "under 95% of the time used"};

typedef struct {
    uint64_t counts[VERDICTS];
    int64_t least_slack[2]; /* idle, busy */
    double most_memory;     /* as a share of the cap */
    double least_time_used;
} SoakTotals;

static double milliseconds(int64_t nanoseconds) {
    return (double)nanoseconds / (double)CLOCK_MILLISECOND;
}

static Verdict judge_answer(const Trial *trial, const Text *line) {
    Game game = {0};
    Field end = {0};
    Flood flood = {0};
    Outcome outcome;
    Error error;
    Verdict verdict = ILLEGAL;
    if (line->length > 1 && line->data[line->length - 1] == '\n' &&
        moves_read(line->data, line->length, &trial->board.field, &trial->rules, &game, &outcome,
                   &error) == MOVES_LEGAL &&
        field_clone(&end, &trial->board.field) && flood_init(&flood, &end)) {
        game_replay(&end, &flood, &trial->rules, game.moves, game.count);
        verdict = field_has_move(&end, &flood, trial->rules.min_group) ? PARTIAL : OK;
        const char *claim = strstr(line->data, "\"score\":");
        if (claim != NULL && strtoll(strchr(claim, ':') + 1, NULL, 10) != outcome.score) {
            verdict = MISSCORED;
        }
    }
    flood_free(&flood);
    field_free(&end);
    game_free(&game);
    return verdict;
}

static Verdict judge(const Trial *trial, const Observation *seen, int64_t stall,
                     SoakTotals *totals) {
    const int64_t slack = seen->started + trial->deadline - seen->ended;
    const double memory = (double)seen->peak_bytes / (double)((uint64_t)trial->memory_mib << 20);
    totals->most_memory = MAX(totals->most_memory, memory);
    if (!WIFEXITED(seen->status) || WEXITSTATUS(seen->status) != 0) {
        return CRASHED;
    }
    const Verdict verdict = judge_answer(trial, &seen->output);
    if (verdict >= CRASHED || getenv("SOAK_SANITIZED") != NULL) {
        return verdict; /* a sanitizer takes its own time and memory */
    }
    if (memory > 1) {
        return SWOLLEN;
    }
    if (slack < 0 && stall >= -slack) {
        return STALLED;
    }
    totals->least_slack[trial->is_busy] = MIN(totals->least_slack[trial->is_busy], slack);
    if (slack < 0) {
        return LATE;
    }
    if (trial->must_use_time && strstr(seen->output.data, "\"optimal\":true") == NULL) {
        const double used = 1 - (double)slack / (double)trial->deadline;
        totals->least_time_used = MIN(totals->least_time_used, used);
        return used < 0.95 ? EARLY : verdict;
    }
    return verdict;
}

static void describe(int64_t number, Verdict verdict, const Trial *trial, const Observation *seen,
                     int64_t stall) {
    const Field *field = &trial->board.field;
    printf("run %" PRId64 ": %s: %.1f of %.0f ms, %" PRIu64 " MiB, stall %.0f ms, %s, "
           "%ux%ux%u %s, %s\n",
           number, verdict_names[verdict], milliseconds(seen->ended - seen->started),
           milliseconds(trial->deadline), seen->peak_bytes >> 20, milliseconds(stall),
           trial->is_busy ? "busy" : "idle", field->width, field->height, field->colors,
           trial->pattern, trial->options.data);
    fflush(stdout);
}

static bool run_trial(const char *bot, uint64_t seed, int64_t number, Neighbors *neighbors,
                      SoakTotals *totals, Error *error) {
    Trial trial;
    Observation seen = {0};
    const bool ran = (trial_draw(&trial, seed, (uint64_t)number) || error_no_memory(error)) &&
                     (!trial.is_busy || neighbors_start_loops(neighbors, error)) &&
                     harness_run(bot, &trial, &seen, error);
    neighbors_stop_loops(neighbors);
    if (ran) {
        const int64_t stall = neighbors_longest_stall(neighbors, seen.started, seen.ended);
        const Verdict verdict = judge(&trial, &seen, stall, totals);
        totals->counts[verdict]++;
        if (verdict != OK || getenv("SOAK_VERBOSE") != NULL) {
            describe(number, verdict, &trial, &seen, stall);
        }
    }
    text_free(&seen.output);
    trial_free(&trial);
    return ran;
}

/* True if the soak has passed. */
static bool summarize(const SoakTotals *totals) {
    uint64_t faults = 0;
    for (int verdict = OK; verdict < VERDICTS; verdict++) {
        printf("%-32s %6" PRIu64 "\n", verdict_names[verdict], totals->counts[verdict]);
        faults += verdict >= CRASHED ? totals->counts[verdict] : 0;
    }
    for (int busy = 0; busy <= 1; busy++) {
        if (totals->least_slack[busy] != INT64_MAX) {
            printf("least time to spare, %-11s %6.1f ms\n", busy ? "busy" : "idle",
                   milliseconds(totals->least_slack[busy]));
        }
    }
    printf("%-32s %6.1f%%\n", "most of a memory cap used", 100 * totals->most_memory);
    if (totals->least_time_used <= 1) {
        printf("%-32s %6.1f%%\n", "least of 2 s used by idle auto", 100 * totals->least_time_used);
    }
    return faults == 0;
}

enum { CHECKED_EVERY = 3 }; /* one run in so many has the asserts on */

int main(int argc, char **argv) {
    Error error = {.message = "usage: soak BOT CHECKED_BOT COUNT SEED FIRST"};
    int64_t count = 0;
    int64_t first = 0;
    uint64_t seed = 0;
    Neighbors neighbors;
    if (argc != 6 || !quantity_integer(argv[3], 1, INT32_MAX, &count, &error) ||
        !quantity_unsigned(argv[4], &seed, &error) ||
        !quantity_integer(argv[5], 0, INT32_MAX, &first, &error) ||
        !neighbors_start_control(&neighbors, &error)) {
        fprintf(stderr, "soak: %s\n", error.message);
        return 2;
    }
    signal(SIGPIPE, SIG_IGN);
    platform_tame_malloc();
    SoakTotals totals = {.least_slack = {INT64_MAX, INT64_MAX}, .least_time_used = 2};
    bool ran = true;
    for (int64_t number = first; ran && number < first + count; number++) {
        const char *bot = number % CHECKED_EVERY == 0 ? argv[2] : argv[1];
        ran = run_trial(bot, seed, number, &neighbors, &totals, &error);
    }
    neighbors_stop_control(&neighbors);
    if (!ran) {
        fprintf(stderr, "soak: %s\n", error.message);
    }
    return ran && summarize(&totals) ? EXIT_SUCCESS : EXIT_FAILURE;
}
