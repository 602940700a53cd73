#include "punter/match/command.h"

#include <signal.h>
#include <string.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/supervisor.h"
#include "base/utf8.h"
#include "punter/frame.h"
#include "punter/match/match.h"
#include "punter/match/overwrite.h"

static const Option match_options[] = {
    {"futures", OPTION_FLAG, .help = "allow futures"},
    {"splurges", OPTION_FLAG, .help = "allow splurges"},
    {"options", OPTION_FLAG, .help = "allow options"},
    {"time", OPTION_DURATION, "T", .help = "the limit for a move, which is {time} in a command",
     .fallback = "1s", .low = CLOCK_MILLISECOND, .high = 3600 * CLOCK_SECOND},
    {"json", OPTION_FLAG, .help = "print the result as JSON"},
    {"html", OPTION_FILE, "OUT", .help = "write a replay page"},
    {0},
};

const Command match_command = {
    .program = "punter match",
    .usage = "MAP PLAYER... [OPTIONS]",
    .summary = "Referees a game between offline commands, which /bin/sh runs.",
    .groups = (const OptionGroup *const[]){&(const OptionGroup){.options = match_options}, NULL},
    .min_operands = 2,
    .max_operands = 1 + POSITION_MAX_PUNTERS,
};

static bool load_map(const char *path, Text *file, Json *json, Map *map, Error *error) {
    if (!file_read(path, FRAME_MAX_BYTES, file, error)) {
        return false;
    }
    const size_t skipped = utf8_mark_length(text_string(file));
    return (json_parse(text_string(file) + skipped, file->length - skipped, json, error) &&
            map_parse(map, *json, error)) ||
           error_prefix(error, "%s: ", file_name(path));
}

typedef struct {
    const Arguments *arguments;
    Match match;
    Json map;
} MatchTask;

/* Its result is the summary, a NUL, and the page if one is wanted. */
static bool play_match(void *context, uint32_t slot, int lifeline, Text *result, Error *error) {
    MatchTask *task = context;
    const Arguments *arguments = task->arguments;
    (void)slot;
    if (!match_conduct(&task->match, lifeline, error)) {
        return false;
    }
    (options_given(arguments, "json") ? match_add_json : match_add_text)(&task->match, result);
    text_add_char(result, '\0');
    if (options_given(arguments, "html")) {
        match_add_page(&task->match, file_name(arguments->operands[0]), task->map, result);
    }
    return text_check(result, error);
}

/* A signal that asks for a stop takes effect once the players are gone. */
static bool supervise_match(MatchTask *task, Text *result, Error *error) {
    SupervisorPool pool;
    if (!supervisor_pool_open(&pool, 1, error)) {
        return false;
    }
    bool ok = supervisor_pool_start(&pool, play_match, task, error);
    while (ok && pool.running > 0) {
        ok = supervisor_pool_wait(&pool, result, error);
    }
    const int stop_signal = supervisor_pool_close(&pool);
    if (stop_signal != 0) {
        raise(stop_signal);
    }
    return pool.interrupted ? error_fail(error, "the match was stopped") : ok;
}

static bool present(const Text *result, const char *page_path, Error *error) {
    const char *summary = text_string(result);
    Text text = {0};
    bool ok = true;
    if (!page_path || !file_is_standard(page_path)) {
        text_add(&text, summary);
        ok = file_print(&text, error);
    }
    if (page_path) {
        text_clear(&text);
        text_add(&text, summary + strlen(summary) + 1);
        ok = file_replace(page_path, &text, error) && ok;
    }
    text_free(&text);
    return ok;
}

bool match_run(const Arguments *arguments, Error *error) {
    const char *map_path = arguments->operands[0];
    const char *page_path = options_text(arguments, "html");
    const Extensions extensions = {options_given(arguments, "futures"),
                                   options_given(arguments, "splurges"),
                                   options_given(arguments, "options")};
    MatchTask task = {arguments, .match.time = options_number(arguments, "time")};
    Match *match = &task.match;
    Text file = {0};
    Text result = {0};
    const bool ok =
        load_map(map_path, &file, &task.map, &match->position.map, error) &&
        position_start(&match->position, arguments->operand_count - 1, extensions, error) &&
        match_seat(match, arguments->operands + 1, error) &&
        match_check_page(match, map_path, page_path, error) &&
        supervise_match(&task, &result, error) && present(&result, page_path, error);
    match_release(match);
    text_free(&file);
    text_free(&result);
    return ok;
}
