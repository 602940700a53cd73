/* The page is a template and one JSON value, which tournament/page/data.js describes. Its scripts
 * build only the rows in view, so a page of 100,000 games opens like one of ten. */
#include <inttypes.h>
#include <string.h>

#include "formats/view/replay.h"
#include "tournament/report/report.h"

/* Made from tournament/page/ by tools/make/embed.mk. */
extern const char tournament_page_report_html[], tournament_page_report_css[];
extern const char tournament_page_data_js[], tournament_page_charts_js[];
extern const char tournament_page_boards_js[], tournament_page_report_js[];

static void add_as_string(Text *text, Text *content) {
    json_add_string(text, text_string(content));
    text->failed = text->failed || content->failed;
    text_free(content);
}

static void add_entrants(const Report *report, Text *text) {
    const Standings *standings = &report->standings;
    for (uint32_t i = 0; i < standings->count; i++) {
        const StandingsRow *row = &standings->rows[i];
        text_printf(text, "%s{\"index\":%" PRIu32 ",\"name\":", i > 0 ? "," : "", row->entrant);
        json_add_string(text, header_entrant(&report->results->header, row->entrant));
        text_printf(text, ",\"total\":%.0Lf,\"ranks\":[", row->score);
        for (uint32_t rank = 0; rank < standings->count; rank++) {
            text_printf(text, "%s%" PRIu32, rank > 0 ? "," : "", row->ranks[rank]);
        }
        text_add(text, "]}");
    }
}

static void add_paired(const Report *report, Text *text) {
    const Paired *paired = &report->paired;
    Text description = {0};
    paired_describe(paired, &description);
    text_add(text, ",\n\"paired\":{\"description\":");
    add_as_string(text, &description);
    text_add(text, ",\"theirs\":");
    json_add_string(text, paired->theirs);
    text_printf(text, ",\"isTable\":%s,\"mean\":%.17g", paired->table ? "true" : "false",
                paired->differences.mean);
    if (paired->has_interval) {
        text_printf(text, ",\"interval\":[%.17g,%.17g]", paired->interval.low,
                    paired->interval.high);
    }
    text_add_char(text, '}');
}

static void add_summary(const Report *report, Text *text) {
    const Results *results = report->results;
    const Layout *layout = &results->header.layout;
    Table standings = standings_table(&report->standings, results);
    Text title = {0};
    report_add_title(report, &title);
    text_add(text, "\"title\":");
    add_as_string(text, &title);
    text_printf(text,
                ",\"seeds\":%" PRIu32 ",\"firstSeed\":\"%" PRId64 "\",\"rounds\":%" PRIu32
                ",\"missing\":%" PRIu32 ",\n\"standings\":",
                layout->seeds, layout->first_seed, report->standings.rounds,
                layout_games(layout) - results->count);
    table_finish_json(&standings, text);
    text_add(text, ",\n\"entrants\":[");
    add_entrants(report, text);
    text_add_char(text, ']');
    if (report->is_paired) {
        add_paired(report, text);
    }
}

static void add_game(const Results *results, const Played *played, Text *text) {
    if (!played) {
        text_add_char(text, '0');
        return;
    }
    const Record *record = &played->record;
    const Game game = results_moves(results, played);
    text_printf(text, "[\"%" PRId64 "\",%" PRId64 ",", record->outcome.score,
                record->answer_time / 1000000);
    replay_add_moves(text, &game);
    if (record->verdict != VERDICT_OK) {
        text_printf(text, ",\"%s\",", record_verdict_names[record->verdict]);
        json_add_string(text, results_detail(results, played));
    }
    text_add_char(text, ']');
}

/* Rules are written only where they change. */
static bool add_position(const Results *results, uint32_t index, Text *last_rules, Text *text,
                         Error *error) {
    Board board;
    Rules rules;
    if (!board_store_get(&results->boards, index, &board, &rules, error)) {
        return false;
    }
    text_add(text, ",\"board\":");
    replay_add_board(text, &board);
    board_free(&board);
    const size_t start = text->length;
    text_add(text, ",\"rules\":");
    replay_add_rules(text, &rules);
    if (!text_check(text, error)) {
        return false;
    }
    if (strcmp(text->data + start, text_string(last_rules)) == 0) {
        text_truncate(text, start);
    } else {
        text_truncate(last_rules, 0);
        text_add(last_rules, text->data + start);
    }
    return text_check(last_rules, error);
}

static bool add_board(const Report *report, uint32_t index, Text *last_rules, Text *text,
                      Error *error) {
    const Results *results = report->results;
    const uint32_t games = results->header.layout.seeds * results->header.layout.entrants;
    long double ours = 0;
    long double theirs = 0;
    text_add(text, "{\"name\":");
    json_add_string(text, header_board(&results->header, index));
    if (report->is_paired && paired_board(&report->paired, results, index, &ours, &theirs)) {
        text_printf(text, ",\"theirs\":%.15g,\"difference\":%.15g", (double)theirs,
                    (double)(ours - theirs));
    }
    if (board_store_has(&results->boards, index) &&
        !add_position(results, index, last_rules, text, error)) {
        return false;
    }
    text_add(text, ",\"games\":[");
    for (uint32_t i = 0; i < games; i++) {
        text_add(text, i > 0 ? "," : "");
        add_game(results, results_game(results, index * games + i), text);
    }
    text_add(text, "]}");
    return true;
}

static bool add_data(const Report *report, Text *text, Error *error) {
    Text last_rules = {0};
    bool added = true;
    text_add_char(text, '{');
    add_summary(report, text);
    text_add(text, ",\n\"boards\":[");
    for (uint32_t i = 0; added && i < report->results->header.layout.boards; i++) {
        text_add(text, i > 0 ? ",\n" : "\n");
        added = add_board(report, i, &last_rules, text, error);
    }
    text_add(text, "]}");
    text_free(&last_rules);
    return added;
}

bool report_add_html(const Report *report, Text *text, Error *error) {
    const char *rest = replay_add_up_to(text, tournament_page_report_html, "{{style}}");
    text_add(text, tournament_page_report_css);
    rest = replay_add_up_to(text, rest, "{{viewer}}");
    replay_add_viewer(text);
    rest = replay_add_up_to(text, rest, "{{data}}");
    if (!add_data(report, text, error)) {
        return false;
    }
    rest = replay_add_up_to(text, rest, "{{scripts}}");
    text_printf(text, "%s%s%s%s%s", tournament_page_data_js, tournament_page_charts_js,
                tournament_page_boards_js, tournament_page_report_js, rest);
    return text_check(text, error);
}
