#include <inttypes.h>

#include "base/file.h"
#include "commands/arena/arena.h"
#include "tournament/best_games.h"

static bool read_file(const Arguments *arguments, const char *path, Results *results,
                      Error *error) {
    ResultsEnd end;
    const int descriptor = file_open(path, error);
    if (descriptor < 0) {
        return false;
    }
    const bool sound = results_read(results, descriptor, file_name(path), &end, error);
    file_close(descriptor);
    if (sound && end.torn) {
        command_note(arguments, "%s ends in part of a line, which does not count", file_name(path));
    }
    return sound;
}

static bool read_files(const Arguments *arguments, Results *results, Error *error) {
    for (size_t i = 0; i < arguments->operand_count; i++) {
        if (!read_file(arguments, arguments->operands[i], results, error)) {
            return false;
        }
    }
    if (!results->places) {
        return error_set(error, "%s holds no results", file_name(arguments->operands[0]));
    }
    if (options_given(arguments, "fail-if-worse") && !options_given(arguments, "scores") &&
        results->header.layout.entrants != 2) {
        return error_set(error, "--fail-if-worse needs results of two entrants, or --scores");
    }
    if (results->repeats > 0) {
        command_note(arguments, "repeated games: %" PRIu32 "; the first of each counts",
                     results->repeats);
    }
    return true;
}

static int run(const Arguments *arguments) {
    Results results = {0};
    Scores scores = {0};
    Error error;
    const bool loaded =
        arena_check_outputs(arguments, &error) && read_files(arguments, &results, &error) &&
        best_games_check_results(options_text(arguments, "best"), &results, &error) &&
        arena_load_scores(arguments, &results.header, &scores, &error);
    const int status =
        loaded ? arena_present(arguments, &results, &scores, true) : command_report(&error);
    scores_free(&scores);
    results_free(&results);
    return status;
}

const Command report_command = {
    .name = "report",
    .usage = "RESULTS ... [OPTIONS]",
    .summary = "verify and merge results files, and report on them",
    .description = "Reads the files that `tournament` or `compare` wrote with --results, replays "
                   "every game, prints the standings, and names the games that are missing. The "
                   "files must share their settings, as the shards of one tournament do.",
    .examples =
        (const Example[]){
            {"samebot report r.jsonl --html report.html", "A page with charts and replays"},
            {"samebot report shard-*.jsonl --best best", "Merge shards and keep the best games"},
            {0},
        },
    .groups = (const OptionGroup *const[]){&arena_report_options, &arena_verdict_options, NULL},
    .min_operands = 1,
    .max_operands = COMMAND_ANY_OPERANDS,
    .run = run,
};
