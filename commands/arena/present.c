#include <errno.h>
#include <inttypes.h>
#include <libgen.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "commands/arena/arena.h"
#include "commands/overwrite.h"
#include "tournament/best_games.h"
#include "tournament/report/report.h"

enum { DEFAULT_ROWS = 30 };

const OptionGroup arena_report_options = {
    "Report",
    (const Option[]){
        {"csv", OPTION_FILE, "OUT", .help = "write a row for each game, for a spreadsheet",
         .access = ACCESS_REPLACE},
        {"html", OPTION_FILE, "OUT", .help = "write one page with charts and every replay",
         .access = ACCESS_REPLACE},
        {"best", OPTION_FILE, "FOLDER",
         .help = "keep each board's best game there as BOARD.moves, which solve --resume takes",
         .access = ACCESS_ADD},
        {"all", OPTION_FLAG, NULL,
         .help = "list every board, fault and missing game, not the first 30"},
        {"quiet", OPTION_FLAG, NULL, .help = "nothing on standard error but errors", .letter = 'q'},
        {0},
    },
};

const OptionGroup arena_verdict_options = {
    "Comparison",
    (const Option[]){
        {"scores", OPTION_FILE, "TABLE[:COLUMN]",
         .help = "compare with a table of scores that has a row for each board"},
        {"fail-if-worse", OPTION_FLAG, NULL,
         .help = "exit 1 if our side is significantly worse, or loses every round"},
        {0},
    },
};

static bool check_output(const Arguments *arguments, const char *option, Error *error) {
    const char *path = options_text(arguments, option);
    if (file_is_standard(path)) {
        return true;
    }
    Text copy = {0};
    text_add(&copy, path);
    const bool writable =
        text_check(&copy, error) &&
        (access(access(path, F_OK) == 0 ? path : dirname(copy.data), W_OK) == 0 ||
         error_set(error, "--%s: cannot write %s: %s", option, path, strerror(errno)));
    text_free(&copy);
    return writable;
}

bool arena_check_outputs(const Arguments *arguments, Error *error) {
    return check_output(arguments, "csv", error) && check_output(arguments, "html", error) &&
           check_output(arguments, "best", error);
}

bool arena_load_scores(const Arguments *arguments, const Header *header, Scores *scores,
                       Error *error) {
    const char *source = options_text(arguments, "scores");
    if (source && !scores_load(scores, source, header, error)) {
        return false;
    }
    if (scores->had_choice) {
        command_note(arguments, "taking the column %s; %s:COLUMN picks another",
                     text_string(&scores->name), source);
    }
    if (scores->may_be_shifted) {
        command_note(arguments,
                     "%s: the first column is read as the boards' names; if it only counts rows, "
                     "add a column headed `board`",
                     source);
    }
    return true;
}

static bool takes_standard_output(const Arguments *arguments, const char *option) {
    return options_given(arguments, option) && file_is_standard(options_text(arguments, option));
}

static bool write_files(const Arguments *arguments, const Report *report, Error *error) {
    const char *csv = options_text(arguments, "csv");
    const char *html = options_text(arguments, "html");
    Text text = {0};
    /* Again, for a long run can see files come, and some systems take `A` and `a` for one name. */
    bool written = overwrite_check(arguments, error);
    if (written && csv) {
        report_add_csv(report, &text);
        written = file_replace(csv, &text, error);
    }
    if (written && html) {
        text_clear(&text);
        written = report_add_html(report, &text, error) && file_replace(html, &text, error);
    }
    text_free(&text);
    return written;
}

static bool print_text(const Arguments *arguments, const Report *report, bool names_missing,
                       Error *error) {
    if (takes_standard_output(arguments, "csv") || takes_standard_output(arguments, "html")) {
        return true;
    }
    Text text = {0};
    report_add_text(report, options_given(arguments, "all") ? UINT32_MAX : DEFAULT_ROWS,
                    names_missing, &text);
    const bool printed = file_print(&text, error);
    text_free(&text);
    return printed;
}

static bool save_best(const Arguments *arguments, const Results *results, Error *error) {
    const char *folder = options_text(arguments, "best");
    BestChanges changes;
    if (!folder) {
        return true;
    }
    if (!best_games_save(results, folder, &changes, error)) {
        return false;
    }
    command_note(arguments, "%s has a new best game for %" PRIu32 " of %" PRIu32 " boards", folder,
                 changes.improved, results->header.layout.boards);
    if (changes.set_aside > 0) {
        command_note(
            arguments,
            "%" PRIu32
            " of them replaced games whose rules are unknown; those are kept as BOARD.moves.old",
            changes.set_aside);
    }
    return true;
}

static bool check_not_worse(const Arguments *arguments, const Report *report, Error *error) {
    if (!options_given(arguments, "fail-if-worse")) {
        return true;
    }
    if (!report->is_paired) {
        return error_fail(error, "--fail-if-worse: no round has been played by both sides");
    }
    return !paired_is_worse(&report->paired) ||
           error_fail(error, "%s is worse than %s", report->paired.ours, report->paired.theirs);
}

/* The files come first: a reader that closes the pipe early, as `head` does, ends the process.
 * The text is printed even if they fail, since it may be all that is left of a long run. */
int arena_present(const Arguments *arguments, const Results *results, const Scores *scores,
                  bool names_missing) {
    Report report;
    Error error;
    report_init(&report, results, scores);
    const int best_status = command_status(save_best(arguments, results, &error), &error);
    const int files_status = command_status(write_files(arguments, &report, &error), &error);
    const int status = files_status != STATUS_DONE ? files_status : best_status;
    if (!print_text(arguments, &report, names_missing, &error) ||
        !check_not_worse(arguments, &report, &error)) {
        return command_report(&error);
    }
    return status;
}
