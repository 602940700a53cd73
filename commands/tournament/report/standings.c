#include "commands/tournament/report/standings.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/numbers.h"

uint32_t standings_rank(const Results *results, uint32_t game) {
    const uint32_t entrants = results->roster->layout.entrants;
    const uint32_t first = game - game % entrants;
    const Record *own = &results_game(results, game)->record;
    uint32_t rank = 1;
    if (own->verdict != VERDICT_OK) {
        return entrants;
    }
    for (uint32_t other = first; other < first + entrants; other++) {
        const Record *rival = &results_game(results, other)->record;
        rank += rival->verdict == VERDICT_OK &&
                outcome_compare(results->roster->objective, rival->outcome, own->outcome) > 0;
    }
    return rank;
}

double standings_relative(const Results *results, uint32_t game) {
    const uint32_t entrants = results->roster->layout.entrants;
    const uint32_t first = game - game % entrants;
    const int sign = record_figure_sign(results->roster->objective);
    const Record *own = &results_game(results, game)->record;
    int64_t best = own->figure;
    for (uint32_t other = first; other < first + entrants; other++) {
        const Record *rival = &results_game(results, other)->record;
        best = rival->verdict == VERDICT_OK && sign * rival->figure > sign * best ? rival->figure
                                                                                  : best;
    }
    const double gain = sign * statistics_gain((long double)own->figure, (long double)best);
    return own->verdict == VERDICT_OK ? 100 * (1 + gain) : 0;
}

static void add_game(StandingsRow *row, const Record *record, uint32_t rank) {
    const bool ok = record->verdict == VERDICT_OK;
    row->wins += ok && rank == 1;
    row->cleared += ok && record->outcome.left == 0;
    row->faults += !ok;
    row->rank += rank;
    row->left += record->outcome.left;
    row->score += (long double)record->outcome.score;
    row->figure += (long double)record->figure;
    row->answer += ok ? (double)record->answer_time / 1e9 : 0;
    row->wall += (double)record->usage.wall / 1e9;
    row->cpu += (double)record->usage.cpu / 1e9;
    row->memory = MAX(row->memory, record->usage.memory);
}

static int better_first(const void *left, const void *right) {
    const StandingsRow *a = left;
    const StandingsRow *b = right;
    if (a->wins != b->wins) {
        return a->wins > b->wins ? -1 : 1;
    }
    if (a->rank != b->rank) {
        return a->rank < b->rank ? -1 : 1;
    }
    if (a->total != b->total) {
        return a->total > b->total ? -a->sign : a->sign;
    }
    return a->entrant < b->entrant ? -1 : 1;
}

static StandingsRow start_row(const Results *results, uint32_t entrant) {
    StandingsRow row = {.entrant = entrant, .sign = record_figure_sign(results->roster->objective)};
    for (uint32_t board = 0; board < results->roster->layout.boards; board++) {
        const BoardFigures figures = standings_board(results, board, entrant);
        row.total += figures.mean;
        row.bests += figures.best;
    }
    return row;
}

bool standings_compute(Standings *standings, const Results *results) {
    const Layout *layout = &results->roster->layout;
    *standings = (Standings){.count = layout->entrants,
                             .rows = calloc(layout->entrants, sizeof *standings->rows)};
    if (!standings->rows) {
        return false;
    }
    for (uint32_t entrant = 0; entrant < layout->entrants; entrant++) {
        standings->rows[entrant] = start_row(results, entrant);
    }
    for (uint32_t round = 0; round < layout_rounds(layout); round++) {
        if (!results_round_is_whole(results, round)) {
            continue;
        }
        standings->rounds++;
        for (uint32_t entrant = 0; entrant < layout->entrants; entrant++) {
            const uint32_t game = round * layout->entrants + entrant;
            add_game(&standings->rows[entrant], &results_game(results, game)->record,
                     standings_rank(results, game));
            standings->rows[entrant].relative += standings_relative(results, game);
        }
    }
    qsort(standings->rows, standings->count, sizeof(StandingsRow), better_first);
    return true;
}

void standings_free(Standings *standings) {
    free(standings->rows);
}

static void add_row(Table *table, const StandingsRow *row, uint32_t rounds, const Roster *roster) {
    const bool has_rivals = roster->layout.entrants > 1;
    table_add(table, "%s", roster->entrants[row->entrant]);
    if (has_rivals) {
        table_add(table, "%" PRIu32, row->wins);
        table_add(table, "%.2f", (double)row->rank / rounds);
    }
    if (roster->layout.seeds > 1) {
        table_add(table, "%.1Lf", row->total);
    }
    table_add(table, "%.0Lf", row->bests);
    table_add(table, "%.0f%%", 100.0 * row->cleared / rounds);
    table_add(table, "%.1f", (double)row->left / rounds);
    table_add(table, "%" PRIu32, row->faults);
    if (row->faults < rounds) {
        table_add(table, "%.3f", row->answer / (rounds - row->faults));
    } else {
        table_add(table, "-");
    }
    table_add(table, "%.3f", row->cpu / rounds);
    table_add(table, "%.1f", (double)row->memory / (1 << 20));
    if (row->wall > 0) {
        table_add(table, "%.0Lf", row->score / row->wall);
    } else {
        table_add(table, "-");
    }
    if (has_rivals) {
        table_add(table, "%.2f%%", row->relative / rounds);
    }
}

Table standings_table(const Standings *standings, const Results *results) {
    const bool has_rivals = results->roster->layout.entrants > 1;
    const bool has_seeds = results->roster->layout.seeds > 1;
    const struct {
        const char *name;
        bool is_shown;
    } heading[] = {{"entrant", true},
                   {"won", has_rivals},
                   {"rank", has_rivals},
                   {"total", !has_seeds},
                   {"sum of means", has_seeds},
                   {"sum of bests", has_seeds},
                   {"cleared", true},
                   {"left", true},
                   {"faults", true},
                   {"answer s", true},
                   {"CPU s", true},
                   {"peak MiB", true},
                   {"score/s", true},
                   {"relative", has_rivals}};
    Table table = {0};
    for (size_t i = 0; i < COUNT_OF(heading); i++) {
        if (heading[i].is_shown) {
            table.columns++;
            table_add(&table, "%s", heading[i].name);
        }
    }
    for (uint32_t i = 0; i < standings->count && standings->rounds > 0; i++) {
        add_row(&table, &standings->rows[i], standings->rounds, results->roster);
    }
    return table;
}

void standings_add_legend(const Roster *roster, Text *text) {
    if (roster->layout.seeds > 1) {
        text_printf(text,
                    "The sum of means is the total of an average run, as papers give it.\n"
                    "The sum of bests takes each board's best of %" PRIu32
                    " seeds, as records do.\n",
                    roster->layout.seeds);
    }
}

BoardFigures standings_board(const Results *results, uint32_t board, uint32_t entrant) {
    const Roster *roster = results->roster;
    const Layout *layout = &roster->layout;
    BoardFigures figures = {0};
    const Played *best = NULL;
    for (uint32_t round = board * layout->seeds; round < (board + 1) * layout->seeds; round++) {
        if (!results_round_is_whole(results, round)) {
            continue;
        }
        const Played *played = results_game(results, round * layout->entrants + entrant);
        statistics_add(&figures.sample, (double)played->record.figure);
        figures.mean += (long double)played->record.figure;
        if (played->record.verdict == VERDICT_OK &&
            (!best || outcome_compare(roster->objective, played->record.outcome,
                                      best->record.outcome) > 0)) {
            best = played;
        }
    }
    figures.mean /= MAX(figures.sample.count, 1);
    figures.best = best ? (long double)best->record.figure : figures.mean;
    return figures;
}
