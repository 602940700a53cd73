/* The standings by kind of board, which show where an entrant is weak. */
#include <inttypes.h>

#include "base/numbers.h"
#include "commands/tournament/report/standings.h"

enum { BREAKDOWN_MOST_ROWS = 4, BREAKDOWN_LEAST_BOARDS = 4 };

static uint32_t measure(const StoredBoard *board, Dimension dimension) {
    return (const uint32_t[]){board->width, board->height, board->colors}[dimension];
}

/* The round's width, height or colors; UINT32_MAX if it is not whole. */
static uint32_t measure_round(const Results *results, uint32_t round, Dimension dimension) {
    return results_round_is_whole(results, round)
               ? measure(results_board(results, round / results->roster->layout.seeds), dimension)
               : UINT32_MAX;
}

/* The sum of an entrant's relative scores in the range, or of a lone entrant's figures. */
static long double sum_entrant(const Results *results, uint32_t entrant, Dimension dimension,
                               Range range) {
    const Layout *layout = &results->roster->layout;
    long double sum = 0;
    for (uint32_t round = 0; round < layout_rounds(layout); round++) {
        const uint32_t size = measure_round(results, round, dimension);
        const uint32_t game = round * layout->entrants + entrant;
        if (size >= range.least && size <= range.most) {
            sum += layout->entrants > 1 ? standings_relative(results, game)
                                        : (long double)results_game(results, game)->record.figure;
        }
    }
    return sum;
}

/* Adds nothing if no whole round is in the range. */
static void add_row(Table *table, const Results *results, Dimension dimension, Range range) {
    const Layout *layout = &results->roster->layout;
    uint32_t rounds = 0;
    Range met = {UINT32_MAX, 0};
    for (uint32_t round = 0; round < layout_rounds(layout); round++) {
        const uint32_t size = measure_round(results, round, dimension);
        if (size >= range.least && size <= range.most) {
            rounds++;
            met = (Range){MIN(met.least, size), MAX(met.most, size)};
        }
    }
    if (rounds == 0) {
        return;
    }
    if (met.least < met.most) {
        table_add(table, "%" PRIu32 "-%" PRIu32, met.least, met.most);
    } else {
        table_add(table, "%" PRIu32, met.least);
    }
    table_add(table, "%" PRIu32, rounds);
    for (uint32_t entrant = 0; entrant < layout->entrants; entrant++) {
        table_add(table, layout->entrants > 1 ? "%.2Lf%%" : "%.1Lf",
                  sum_entrant(results, entrant, dimension, range) / rounds);
    }
}

bool standings_break_down(const Results *results, Dimension dimension, Table *table) {
    static const char *const names[DIMENSIONS] = {"width", "height", "colors"};
    const Roster *roster = results->roster;
    Range all = {UINT32_MAX, 0};
    uint32_t boards = 0;
    for (uint32_t board = 0; board < roster->layout.boards; board++) {
        if (standings_board(results, board, 0).sample.count > 0) {
            const uint32_t size = measure(results_board(results, board), dimension);
            all = (Range){MIN(all.least, size), MAX(all.most, size)};
            boards++;
        }
    }
    if (boards < BREAKDOWN_LEAST_BOARDS || all.least == all.most) {
        return false;
    }
    *table = (Table){0};
    table_add_columns(table, (const char *[]){names[dimension], "rounds"}, 2);
    table_add_columns(table, roster->entrants, roster->layout.entrants);
    const uint32_t span = all.most - all.least + 1;
    for (uint32_t row = 0; row < BREAKDOWN_MOST_ROWS; row++) {
        const uint32_t from = span * row / BREAKDOWN_MOST_ROWS;
        const uint32_t to = span * (row + 1) / BREAKDOWN_MOST_ROWS;
        if (from < to) {
            add_row(table, results, dimension, (Range){all.least + from, all.least + to - 1});
        }
    }
    return true;
}
