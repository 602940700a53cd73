/* RFC 4180, with the byte-order mark by which Excel knows UTF-8. */
#include <inttypes.h>
#include <string.h>

#include "commands/tournament/report/report.h"

/* Quotes do not keep a spreadsheet from running `=1+1`; an apostrophe in front does. */
static void add_text_cell(Text *text, const char *cell) {
    const char first = cell[strspn(cell, " ")];
    text_add(text, first && strchr("=+-@", first) ? "\"'" : "\"");
    for (; *cell; cell++) {
        if (*cell == '"') {
            text_add_char(text, '"');
        }
        text_add_char(text, *cell);
    }
    text_add_char(text, '"');
}

static void add_usage(Text *text, const Record *record) {
    if (record->verdict == VERDICT_OK) {
        record_add_seconds(text, record->answer_time);
    }
    text_add_char(text, ',');
    record_add_seconds(text, record->usage.wall);
    text_add_char(text, ',');
    record_add_seconds(text, record->usage.cpu);
    text_printf(text, ",%" PRId64 ",", record->usage.memory);
}

static void add_row(Text *text, const Results *results, uint32_t game) {
    const Played *played = results_game(results, game);
    const Roster *roster = results->roster;
    const Layout *layout = &roster->layout;
    const Record *record = &played->record;
    const bool is_ranked =
        layout->entrants > 1 && results_round_is_whole(results, layout_round(layout, game));
    add_text_cell(text, roster->boards[layout_board(layout, game)]);
    text_printf(text, ",%" PRId64 ",", roster->seeds[layout_seed(layout, game)]);
    add_text_cell(text, roster->entrants[layout_entrant(layout, game)]);
    text_printf(text, ",%s,%" PRId64 ",", record_verdict_names[record->verdict],
                record->outcome.score);
    if (is_ranked) {
        text_add_integer(text, standings_rank(results, game));
    }
    text_printf(text, ",%" PRIu32 ",%" PRIu32 ",", record->outcome.left, record->outcome.moves);
    add_usage(text, record);
    add_text_cell(text, archive_string(results->archive, played->detail));
    const StoredBoard *board = results_board(results, layout_board(layout, game));
    text_printf(text, ",%" PRIu32 "x%" PRIu32 ",%" PRIu32 ",", board->width, board->height,
                board->colors);
    record_add_seconds(text, results->budget.time);
    text_add_char(text, ',');
    if (results->budget.work > 0) {
        text_add_integer(text, results->budget.work);
    }
    text_add_char(text, ',');
    if (is_ranked) {
        text_printf(text, "%.3f", standings_relative(results, game));
    }
    text_add_char(text, ',');
    add_text_cell(text, archive_string(results->archive, played->version));
    text_printf(text, ",%" PRIu32 "\r\n", record->cores);
}

void report_add_csv(const Report *report, Text *text) {
    text_add(text, "\xEF\xBB\xBF"
                   "board,seed,entrant,verdict,score,rank,left,moves,"
                   "answer_seconds,wall_seconds,cpu_seconds,peak_bytes,detail,"
                   "size,colors,deadline,work,relative,samebot_version,cores\r\n");
    for (uint32_t i = 0; i < report->merge->budget_count; i++) {
        const Results *results = &report->merge->results[i];
        for (uint32_t game = 0; game < layout_games(&results->roster->layout); game++) {
            if (results_game(results, game)) {
                add_row(text, results, game);
            }
        }
    }
}
