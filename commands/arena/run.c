#include "tournament/runner.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/numbers.h"
#include "base/platform.h"
#include "base/quantity.h"
#include "commands/arena/arena.h"
#include "tournament/best_games.h"
#include "tournament/supervisors.h"

enum { STATUS_INTERRUPTED = 130 }; /* as a shell reports Ctrl-C */

#define TIME_LIMITS .low = CLOCK_MILLISECOND, .high = CLOCK_SECOND * 3600 * 1000

const OptionGroup arena_run_options = {
    "Running",
    (const Option[]){
        {"time", OPTION_DURATION, "T",
         .help = "each game's deadline; by default 2s, or 200ms if only our strategies play, or 1m "
                 "with --work",
         TIME_LIMITS},
        {"first-time", OPTION_DURATION, "T", .help = "the first move's deadline under --turns",
         .fallback = "20s", TIME_LIMITS},
        {"turn-time", OPTION_DURATION, "T", .help = "each later move's deadline under --turns",
         .fallback = "50ms", TIME_LIMITS},
        {"results", OPTION_FILE, "FILE",
         .help = "append each game to this file, and skip those it holds", .access = ACCESS_ADD},
        {"jobs", OPTION_INTEGER, "N", .help = "games at a time, each pinned to its own cores",
         .fallback = "1", .low = 1, .high = SUPERVISORS_MAX_JOBS, .letter = 'j'},
        {"shard", OPTION_TEXT, "I/N", .help = "play only part I of N, counted from 1",
         .fallback = "1/1"},
        {"seeds", OPTION_TEXT, "N|A-B", .help = "play each board with the seeds 1 to N, or A to B",
         .fallback = "1"},
        {"resume", OPTION_FILE, "FOLDER",
         .help = "start our strategies, {options} and {resume} from the games that --best saved"},
        {0},
    },
};

/* Two whole numbers with a mark between them. */
static bool parse_pair(const char *text, char mark, int64_t *first, int64_t *second) {
    char head[32];
    Error ignored;
    const char *middle = strchr(text, mark);
    if (!middle || (size_t)(middle - text) >= sizeof head) {
        return false;
    }
    snprintf(head, sizeof head, "%.*s", (int)(middle - text), text);
    return quantity_integer(head, 0, INT64_MAX, first, &ignored) &&
           quantity_integer(middle + 1, *first, INT64_MAX, second, &ignored);
}

static bool parse_shard(const char *text, Shard *shard, Error *error) {
    int64_t index = 0;
    int64_t count = 0;
    if (!parse_pair(text, '/', &index, &count) || index < 1 || count > TOURNAMENT_MAX_GAMES) {
        return error_set(error, "--shard takes I/N with I from 1 to N, such as 2/8, not '%.40s'",
                         text);
    }
    *shard = (Shard){(uint32_t)index - 1, (uint32_t)count};
    return true;
}

static bool parse_seeds(const char *text, Layout *layout, Error *error) {
    int64_t last = 0;
    layout->first_seed = 1;
    if (!(strchr(text, '-') ? parse_pair(text, '-', &layout->first_seed, &last)
                            : quantity_integer(text, 1, INT64_MAX, &last, error)) ||
        last - layout->first_seed >= TOURNAMENT_MAX_GAMES) {
        return error_set(error,
                         "--seeds takes a count up to %d or a range such as 101-200, not '%.40s'",
                         TOURNAMENT_MAX_GAMES, text);
    }
    layout->seeds = (uint32_t)(last - layout->first_seed + 1);
    return true;
}

static int64_t choose_time(const Arguments *arguments) {
    if (options_given(arguments, "time")) {
        return options_number(arguments, "time");
    }
    if (options_given(arguments, "work")) {
        return 60 * CLOCK_SECOND;
    }
    const bool has_guests =
        options_given(arguments, "bot") || options_given(arguments, "reference");
    return has_guests ? 2 * CLOCK_SECOND : 200 * CLOCK_MILLISECOND;
}

static bool make_tournament(const Arguments *arguments, const ArenaKind *kind,
                            Tournament *tournament, Error *error) {
    tournament->time = choose_time(arguments);
    tournament->first_time = options_number(arguments, "first-time");
    tournament->turn_time = options_number(arguments, "turn-time");
    tournament->resume = options_text(arguments, "resume");
    return parse_seeds(options_text(arguments, "seeds"), &tournament->layout, error) &&
           kind->add_entrants(arguments, tournament, error) &&
           arena_equip_entrants(arguments, tournament, error) &&
           arena_add_boards(arguments, kind->default_boards, tournament, error) &&
           layout_check(&tournament->layout, error);
}

/* Before the games, so that a wrong table does not come to light only after them. */
static bool load_scores(const Arguments *arguments, const Tournament *tournament, Scores *scores,
                        Error *error) {
    Results none = {0};
    const bool loaded = !options_given(arguments, "scores") ||
                        (results_expect(&none, tournament, error) &&
                         arena_load_scores(arguments, &none.header, scores, error));
    results_free(&none);
    return loaded;
}

static ProgressStyle choose_style(const Arguments *arguments) {
    const char *terminal = getenv("TERM");
    if (options_given(arguments, "quiet")) {
        return PROGRESS_NONE;
    }
    const bool can_redraw = isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
    return can_redraw ? PROGRESS_BAR : PROGRESS_LINES;
}

static void announce(const Arguments *arguments, const Tournament *tournament, const Runner *runner,
                     const Journal *journal) {
    if (journal->mended) {
        command_note(arguments, "%s ended in part of a line, which was cut off", journal->name);
    }
    if (runner->progress.resumed > 0) {
        command_note(arguments, "%s already holds %" PRIu32 " of %" PRIu32 " games", journal->name,
                     runner->progress.resumed, runner->progress.total);
    }
    if (runner->jobs > platform_cpus()) {
        command_note(arguments, "there are more jobs than CPUs (%" PRIu32 "), so games share them",
                     platform_cpus());
    }
    if (tournament->resume && access(tournament->resume, F_OK) != 0) {
        command_note(arguments, "%s does not exist yet, so games start from nothing",
                     tournament->resume);
    }
    if (options_given(arguments, "turns") && !options_given(arguments, "rules")) {
        command_note(arguments, "the turn protocol names no rules; CodinGame's bots expect "
                                "--rules codingame");
    }
}

static bool play(const Arguments *arguments, const Tournament *tournament, Runner *runner,
                 Results *results, Error *error) {
    Journal journal;
    bool played = journal_open(&journal, options_text(arguments, "results"), tournament, error);
    if (played) {
        runner_count(runner, tournament, &journal);
        announce(arguments, tournament, runner, &journal);
        played = runner_play(runner, tournament, &journal, error) &&
                 journal_load(&journal, results, error);
    }
    if (played && runner->interrupted) {
        command_note(arguments, "stopped after %" PRIu32 " of %" PRIu32 " games; %s",
                     runner->progress.done, runner->progress.total,
                     journal.lasting ? "the same command goes on from there"
                                     : "only a run with --results can be resumed");
    }
    journal_close(&journal);
    return played;
}

/* If standard error were closed, the results file would take its number and get the progress.
 * What stands in is read-only, so that writing to it still fails. */
static void occupy_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDONLY);
        }
    }
}

/* Our strategies play quietly here, so the runner has to say it for them. */
static void note_cut_games(const Arguments *arguments, const Results *results) {
    uint32_t cut = 0;
    for (uint32_t i = 0; options_given(arguments, "work") && i < results->count; i++) {
        const int64_t time = results->header.time;
        const int64_t margin = MIN(time / 4 + 50 * CLOCK_MILLISECOND, time / 4 * 3);
        cut += results->played[i].record.usage.wall >= time - margin;
    }
    if (cut > 0) {
        command_note(
            arguments,
            "%" PRIu32
            " games came near the deadline, so --work may not make them repeatable; raise --time",
            cut);
    }
}

int arena_run(const Arguments *arguments, const ArenaKind *kind) {
    Tournament tournament = {0};
    Results results = {0};
    Scores scores = {0};
    Runner runner = {.jobs = (uint32_t)options_number(arguments, "jobs"),
                     .progress.style = choose_style(arguments)};
    Error error;
    occupy_closed_streams();
    const bool played =
        parse_shard(options_text(arguments, "shard"), &runner.shard, &error) &&
        arena_check_outputs(arguments, &error) &&
        make_tournament(arguments, kind, &tournament, &error) &&
        best_games_check_tournament(options_text(arguments, "best"), &tournament, &error) &&
        load_scores(arguments, &tournament, &scores, &error) &&
        play(arguments, &tournament, &runner, &results, &error);
    if (played) {
        note_cut_games(arguments, &results);
    }
    const int status =
        played ? arena_present(arguments, &results, &scores, false) : command_report(&error);
    scores_free(&scores);
    results_free(&results);
    tournament_free(&tournament);
    return runner.interrupted ? STATUS_INTERRUPTED : status;
}
