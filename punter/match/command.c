#include "punter/match/command.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/file.h"
#include "punter/frame.h"
#include "punter/match/match.h"
#include "punter/match/overwrite.h"

static const Option match_options[] = {
    {"futures", OPTION_FLAG, .help = "allow futures"},
    {"splurges", OPTION_FLAG, .help = "allow splurges"},
    {"options", OPTION_FLAG, .help = "allow options"},
    {"time", OPTION_DURATION, "T", .help = "the limit for a move", .fallback = "1s",
     .low = CLOCK_MILLISECOND, .high = 3600 * CLOCK_SECOND},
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
    static const char mark[] = "\xEF\xBB\xBF";
    if (!file_read(path, FRAME_MAX_BYTES, file, error)) {
        return false;
    }
    const size_t skipped = strncmp(text_string(file), mark, strlen(mark)) == 0 ? strlen(mark) : 0;
    Error cause;
    if (json_parse(text_string(file) + skipped, file->length - skipped, json, &cause) &&
        map_parse(map, *json, &cause)) {
        return true;
    }
    error_set(error, "%s: %s", file_name(path), cause.message);
    error->is_failure = cause.is_failure;
    return false;
}

static bool present(const Arguments *arguments, const Match *match, Json map, Error *error) {
    const char *page = options_text(arguments, "html");
    Text text = {0};
    bool ok = true;
    if (!page || !file_is_standard(page)) {
        (options_given(arguments, "json") ? match_add_json : match_add_text)(match, &text);
        ok = file_print(&text, error);
    }
    if (page) {
        text_clear(&text);
        match_add_page(match, file_name(arguments->operands[0]), map, &text);
        ok = file_replace(page, &text, error) && ok;
    }
    text_free(&text);
    return ok;
}

bool match_run(const Arguments *arguments, Error *error) {
    const size_t punters = arguments->operand_count - 1;
    const Extensions extensions = {options_given(arguments, "futures"),
                                   options_given(arguments, "splurges"),
                                   options_given(arguments, "options")};
    Match match = {.seats = calloc(punters, sizeof(Seat)),
                   .time = options_number(arguments, "time")};
    Text file = {0};
    Json map = {0};
    if (!match.seats) {
        return error_no_memory(error);
    }
    for (size_t i = 0; i < punters; i++) {
        match.seats[i].command = arguments->operands[1 + i];
    }
    const bool ok =
        load_map(arguments->operands[0], &file, &map, &match.position.map, error) &&
        position_start(&match.position, punters, extensions, error) &&
        match_check_page(&match, arguments->operands[0], options_text(arguments, "html"), error) &&
        match_conduct(&match, error) && present(arguments, &match, map, error);
    match_release(&match);
    text_free(&file);
    return ok;
}
