#include "tournament/report/report.h"

#include <inttypes.h>

#include "base/numbers.h"

void report_init(Report *report, const Results *results, const Scores *scores) {
    report->results = results;
    standings_compute(&report->standings, results);
    report->is_paired = paired_compute(&report->paired, results, scores);
}

static const char *plural(uint32_t count) {
    return count == 1 ? "" : "s";
}

void report_add_title(const Report *report, Text *text) {
    const Header *header = &report->results->header;
    const Layout *layout = &header->layout;
    text_printf(text, "%" PRIu32 " entrant%s, %" PRIu32 " board%s, ", layout->entrants,
                plural(layout->entrants), layout->boards, plural(layout->boards));
    if (layout->seeds > 1) {
        text_printf(text, "%" PRIu32 " seeds, ", layout->seeds);
    }
    text_printf(text, "%s rules, ", header_rules(header));
    record_add_seconds(text, header->time);
    text_add(text, " s a game");
}

static void add_rest(Text *text, uint32_t count, uint32_t most_rows) {
    if (count > most_rows) {
        text_printf(text, "and %" PRIu32 " more; --all lists them\n", count - most_rows);
    }
}

/* A lone game shows as itself; several seeds show as their mean. */
static void add_score_cell(Table *table, const Results *results, uint32_t board, uint32_t entrant) {
    const Layout *layout = &results->header.layout;
    const uint32_t game = board * layout->entrants + entrant;
    long double mean = 0;
    standings_board_mean(results, board, entrant, &mean);
    if (layout->seeds > 1) {
        table_add(table, "%.1Lf ", mean);
        return;
    }
    const Record *record = &results_game(results, game)->record;
    if (record->verdict != VERDICT_OK) {
        table_add(table, "%s ", record_verdict_names[record->verdict]);
    } else {
        table_add(table, "%" PRId64 "%c", record->outcome.score,
                  layout->entrants > 1 && standings_rank(results, game) == 1 ? '*' : ' ');
    }
}

static void add_board_row(Table *table, const Report *report, uint32_t board) {
    const Results *results = report->results;
    const Layout *layout = &results->header.layout;
    long double ours = 0;
    long double theirs = 0;
    table_add(table, "%s", header_board(&results->header, board));
    for (uint32_t entrant = 0; entrant < layout->entrants; entrant++) {
        add_score_cell(table, results, board, entrant);
    }
    if (layout->seeds > 1) {
        const Played *best = results_best(results, board);
        if (best) {
            table_add(table, "%" PRId64, best->record.outcome.score);
        } else {
            table_add(table, "-");
        }
    }
    if (report->is_paired && paired_board(&report->paired, results, board, &ours, &theirs)) {
        if (report->paired.table) {
            table_add(table, "%.15Lg", theirs);
        }
        table_add(table, "%+.*Lf", ours - theirs == (long double)(int64_t)(ours - theirs) ? 0 : 1,
                  ours - theirs);
    }
}

static Table start_board_table(const Report *report) {
    const Header *header = &report->results->header;
    const bool has_table = report->is_paired && report->paired.table;
    Table table = {.columns = 1 + header->layout.entrants + (header->layout.seeds > 1) + has_table +
                              report->is_paired};
    table_add(&table, "board");
    for (uint32_t entrant = 0; entrant < header->layout.entrants; entrant++) {
        table_add(&table, "%s ", header_entrant(header, entrant));
    }
    if (header->layout.seeds > 1) {
        table_add(&table, "best");
    }
    if (has_table) {
        table_add(&table, "%s", report->paired.theirs);
    }
    if (report->is_paired) {
        table_add(&table, "difference");
    }
    return table;
}

static void add_boards(const Report *report, uint32_t most_rows, Text *text) {
    Table table = start_board_table(report);
    uint32_t count = 0;
    for (uint32_t board = 0; board < report->results->header.layout.boards; board++) {
        long double mean = 0;
        if (standings_board_mean(report->results, board, 0, &mean) && count++ < most_rows) {
            add_board_row(&table, report, board);
        }
    }
    text_add_char(text, '\n');
    table_finish_text(&table, text);
    add_rest(text, count, most_rows);
}

static void add_game_name(Text *text, const Header *header, uint32_t game) {
    const Layout *layout = &header->layout;
    text_printf(text, "%s on %s", header_entrant(header, layout_entrant(layout, game)),
                header_board(header, layout_board(layout, game)));
    if (layout->seeds > 1) {
        text_printf(text, ", seed %" PRId64, layout_seed(layout, game));
    }
}

static void add_faults(const Results *results, uint32_t most_rows, Text *text) {
    uint32_t count = 0;
    for (uint32_t game = 0; game < layout_games(&results->header.layout); game++) {
        const Played *played = results_game(results, game);
        if (played && played->record.verdict != VERDICT_OK && count++ < most_rows) {
            text_add(text, count == 1 ? "\nFaults:\n" : "");
            add_game_name(text, &results->header, game);
            text_printf(text, ": %s: %s\n", record_verdict_names[played->record.verdict],
                        results_detail(results, played));
        }
    }
    add_rest(text, count, most_rows);
}

static void add_missing(const Report *report, uint32_t most_rows, Text *text) {
    const Results *results = report->results;
    const Layout *layout = &results->header.layout;
    const uint32_t missing = layout_games(layout) - results->count;
    if (missing == 0) {
        return;
    }
    text_printf(text,
                "\nMissing: %" PRIu32 " of %" PRIu32 " games; the standings cover %" PRIu32
                " of %" PRIu32 " rounds.\n",
                missing, layout_games(layout), report->standings.rounds, layout_rounds(layout));
    for (uint32_t game = 0, named = 0; named < MIN(missing, most_rows); game++) {
        if (!results_game(results, game)) {
            add_game_name(text, &results->header, game);
            text_add_char(text, '\n');
            named++;
        }
    }
    if (most_rows > 0) {
        add_rest(text, missing, most_rows);
    }
}

/* The conclusions come last, where a terminal leaves them in view. */
void report_add_text(const Report *report, uint32_t most_rows, bool names_missing, Text *text) {
    report_add_title(report, text);
    text_add_char(text, '\n');
    if (report->standings.rounds > 0) {
        add_boards(report, most_rows, text);
    }
    add_faults(report->results, most_rows, text);
    add_missing(report, names_missing ? most_rows : 0, text);
    if (report->standings.rounds > 0) {
        Table table = standings_table(&report->standings, report->results);
        text_add_char(text, '\n');
        table_finish_text(&table, text);
    }
    if (report->is_paired) {
        text_add_char(text, '\n');
        paired_describe(&report->paired, text);
    }
}
