/* RFC 4180, with the byte-order mark by which Excel knows UTF-8. */
#include <inttypes.h>
#include <string.h>

#include "tournament/report/report.h"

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

static void add_row(Text *text, const Results *results, const Played *played) {
    const Header *header = &results->header;
    const Layout *layout = &header->layout;
    const Record *record = &played->record;
    add_text_cell(text, header_board(header, layout_board(layout, record->game)));
    text_printf(text, ",%" PRId64 ",", layout_seed(layout, record->game));
    add_text_cell(text, header_entrant(header, layout_entrant(layout, record->game)));
    text_printf(text, ",%s,%" PRId64 ",", record_verdict_names[record->verdict],
                record->outcome.score);
    if (results_round_is_whole(results, layout_round(layout, record->game))) {
        text_add_integer(text, standings_rank(results, record->game));
    }
    text_printf(text, ",%" PRIu32 ",%" PRIu32 ",", record->outcome.left, record->outcome.moves);
    add_usage(text, record);
    add_text_cell(text, results_detail(results, played));
    text_add(text, "\r\n");
}

void report_add_csv(const Report *report, Text *text) {
    const Results *results = report->results;
    text_add(text, "\xEF\xBB\xBF"
                   "board,seed,entrant,verdict,score,rank,left,moves,"
                   "answer_seconds,wall_seconds,cpu_seconds,peak_bytes,detail\r\n");
    for (uint32_t game = 0; game < layout_games(&results->header.layout); game++) {
        const Played *played = results_game(results, game);
        if (played) {
            add_row(text, results, played);
        }
    }
}
