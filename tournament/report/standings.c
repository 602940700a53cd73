#include "tournament/report/standings.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/numbers.h"

uint32_t standings_rank(const Results *results, uint32_t game) {
    const uint32_t entrants = results->header.layout.entrants;
    const uint32_t first = game - game % entrants;
    const Record *own = &results_game(results, game)->record;
    uint32_t rank = 1;
    if (own->verdict != VERDICT_OK) {
        return entrants;
    }
    for (uint32_t other = first; other < first + entrants; other++) {
        const Record *rival = &results_game(results, other)->record;
        rank += rival->verdict == VERDICT_OK && rival->outcome.score > own->outcome.score;
    }
    return rank;
}

static void add_game(StandingsRow *row, const Record *record, uint32_t rank) {
    const bool ok = record->verdict == VERDICT_OK;
    row->wins += ok && rank == 1;
    row->cleared += ok && record->outcome.left == 0;
    row->faults += !ok;
    row->ranks[rank - 1]++;
    row->rank += rank;
    row->left += record->outcome.left;
    row->score += (long double)record->outcome.score;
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
    if (a->score != b->score) {
        return a->score > b->score ? -1 : 1;
    }
    return a->entrant < b->entrant ? -1 : 1;
}

void standings_compute(Standings *standings, const Results *results) {
    const Layout *layout = &results->header.layout;
    *standings = (Standings){.count = layout->entrants};
    for (uint32_t entrant = 0; entrant < layout->entrants; entrant++) {
        standings->rows[entrant].entrant = entrant;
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
        }
    }
    qsort(standings->rows, standings->count, sizeof(StandingsRow), better_first);
}

static void add_row(Table *table, const StandingsRow *row, uint32_t rounds, const char *name) {
    table_add(table, "%s", name);
    table_add(table, "%" PRIu32, row->wins);
    table_add(table, "%.2f", (double)row->rank / rounds);
    table_add(table, "%.0Lf", row->score);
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
}

Table standings_table(const Standings *standings, const Results *results) {
    static const char *const heading[] = {"entrant", "won",      "rank",   "total",
                                          "cleared", "left",     "faults", "answer s",
                                          "CPU s",   "peak MiB", "score/s"};
    Table table = {.columns = COUNT_OF(heading)};
    for (size_t i = 0; i < COUNT_OF(heading); i++) {
        table_add(&table, "%s", heading[i]);
    }
    for (uint32_t i = 0; i < standings->count && standings->rounds > 0; i++) {
        const StandingsRow *row = &standings->rows[i];
        add_row(&table, row, standings->rounds, header_entrant(&results->header, row->entrant));
    }
    return table;
}

bool standings_board_mean(const Results *results, uint32_t board, uint32_t entrant,
                          long double *mean) {
    const Layout *layout = &results->header.layout;
    long double sum = 0;
    uint32_t count = 0;
    for (uint32_t round = board * layout->seeds; round < (board + 1) * layout->seeds; round++) {
        if (results_round_is_whole(results, round)) {
            const Played *played = results_game(results, round * layout->entrants + entrant);
            sum += (long double)played->record.outcome.score;
            count++;
        }
    }
    *mean = count > 0 ? sum / count : 0;
    return count > 0;
}
