#include <inttypes.h>

#include "base/rng.h"
#include "base/shell.h"
#include "commands/tournament/store/board_store.h"
#include "commands/tournament/store/header.h"
#include "commands/tournament/store/record.h"
#include "formats/board/writer.h"
#include "formats/text/rules_json.h"

/* This is only a label. Each game's line holds the rules in full. */
static const char *rules_label(const Tournament *tournament) {
    const bool has_files = tournament->file_count > 0;
    const Rules *first = has_files ? &tournament->files[0].rules : &tournament->generated.rules;
    const Preset *preset = has_files ? tournament->files[0].preset : tournament->generated.preset;
    bool mixed =
        tournament->generated.count > 0 && !rules_equal(first, &tournament->generated.rules);
    for (uint32_t i = 0; i < tournament->file_count; i++) {
        mixed = mixed || !rules_equal(first, &tournament->files[i].rules);
    }
    if (mixed) {
        return "mixed";
    }
    return rules_equal(first, &preset->rules) ? preset->name : "custom";
}

static void add_entrants(const Tournament *tournament, Text *line) {
    for (uint32_t i = 0; i < tournament->layout.entrants; i++) {
        const Entrant *entrant = &tournament->entrants[i];
        text_add(line, i == 0 ? "[{\"name\":" : ",{\"name\":");
        json_add_string(line, text_string(&entrant->name));
        text_add(line, ",\"command\":");
        json_add_string(line, text_string(&entrant->command));
        if (entrant->answer) {
            text_add(line, ",\"answer\":");
            json_add_string(line, entrant->answer);
        }
        if (shell_uses(text_string(&entrant->command), "{samebot}")) {
            text_printf(line, ",\"samebot\":\"%s\"", programs_own_source);
        }
        if (entrant->programs.is_known) {
            text_add(line, ",\"files\":");
            programs_add_json(line, &entrant->programs);
        }
        if (entrant->generation > 0) {
            text_printf(line, ",\"generation\":%" PRIu32, entrant->generation);
        }
        text_add(line, entrant->turns ? ",\"turns\":true}" : "}");
    }
    text_add_char(line, ']');
}

static void add_board_names(const Tournament *tournament, Text *line) {
    for (uint32_t i = 0; i < tournament->layout.boards; i++) {
        Text name = {0};
        tournament_add_board_name(tournament, i, &name);
        text_add_char(line, i == 0 ? '[' : ',');
        json_add_and_free(line, &name);
    }
    text_add_char(line, ']');
}

/* One digest of the rules and all board files. Version 1 has it, though only `digests` is read. */
static bool add_digest(const Tournament *tournament, Text *line, Error *error) {
    Text text = {0};
    uint64_t digest = 0;
    bool written = true;
    if (tournament->generated.count > 0) {
        rules_json_add_scoring(&text, &tournament->generated.rules);
        digest = rng_absorb(digest, text.data, text.length);
    }
    for (uint32_t i = 0; written && i < tournament->file_count; i++) {
        const TournamentBoard *file = &tournament->files[i];
        text_truncate(&text, 0);
        rules_json_add_scoring(&text, &file->rules);
        written = board_write(&file->board, &file->rules, BOARD_CONTEST, &text, error);
        digest = rng_absorb(digest, text.data, text.length);
    }
    written = written && text_check(&text, error);
    text_free(&text);
    text_printf(line, "\"%016" PRIx64 "\"", digest);
    return written;
}

bool header_write(const Tournament *tournament, Budget budget, Text *line, Error *error) {
    Text options = {0};
    tournament_add_options(tournament, budget, &options);
    text_printf(line, HEADER_START ",\"version\":%d,\"rules\":\"%s\",", HEADER_VERSION,
                rules_label(tournament));
    rules_json_add_goal(line, &tournament->goal);
    text_add(line, "\"time\":");
    record_add_seconds(line, budget.time);
    record_add_seconds_member(line, "first_time", tournament->first_time);
    record_add_seconds_member(line, "turn_time", tournament->turn_time);
    if (tournament->sprt) {
        text_add(line, ",\"sprt\":");
        json_add_string(line, tournament->sprt);
    }
    text_add(line, ",\"options\":");
    json_add_string(line, options.length > 0 ? options.data + 1 : "");
    line->failed = line->failed || options.failed;
    text_free(&options);
    text_printf(line, ",\"resume\":%s,\"seeds\":[%" PRId64 ",%" PRId64 "],\"entrants\":",
                tournament->resume ? "true" : "false", tournament->first_seed,
                tournament->first_seed + (tournament->layout.seeds - 1));
    add_entrants(tournament, line);
    text_add(line, ",\"boards\":");
    add_board_names(tournament, line);
    text_add(line, ",\"digest\":");
    if (!add_digest(tournament, line, error)) {
        return false;
    }
    for (uint32_t i = 0; i < tournament->file_count; i++) {
        const TournamentBoard *file = &tournament->files[i];
        text_printf(line, "%s\"%016" PRIx64 "\"", i == 0 ? ",\"digests\":[" : ",",
                    board_store_digest(&file->board.field, &file->rules));
    }
    text_add(line, tournament->file_count > 0 ? "]}" : "}");
    return text_check(line, error);
}
