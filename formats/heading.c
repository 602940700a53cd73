#include "formats/heading.h"

#include "base/numbers.h"

static uint32_t row_letters(const Row *row) {
    return row->capitals | row->smalls;
}

bool heading_may_be_size(const Row *row) {
    bool may = row->separated && (row->count == 2 || row->count == 3);
    for (uint32_t i = 0; may && i < row->count; i++) {
        may = row->labels[i] <= BOARD_MAX_LABEL;
    }
    return may;
}

/* Boards tend to use capitals, the first few letters, or the initials of colors. */
bool heading_is_word(const Row *row) {
    const uint32_t vowels =
        ROW_LETTER('A') | ROW_LETTER('E') | ROW_LETTER('I') | ROW_LETTER('O') | ROW_LETTER('U');
    const uint32_t initials = ROW_LETTER('R') | ROW_LETTER('G') | ROW_LETTER('B') |
                              ROW_LETTER('Y') | ROW_LETTER('O') | ROW_LETTER('P');
    const uint32_t letters = row_letters(row);
    const bool is_from_a = (letters & (letters + 1)) == 0;
    return !row->separated && row->smalls != 0 && row->count <= 20 && count_ones(letters) >= 3 &&
           (letters & vowels) != 0 && (letters & ~initials) != 0 && letters >= ROW_LETTER('G') &&
           !is_from_a;
}

/* `1 2` alone is more likely a size. */
bool heading_counts_columns(const Row *row) {
    const uint32_t first = row->labels[0];
    bool counts = row->separated && row->count >= (first == 0 || row->indent > 0 ? 2U : 3U) &&
                  (first <= 1 || first == BOARD_LETTER + 'A');
    for (uint32_t i = 1; counts && i < row->count; i++) {
        counts = row->labels[i] == first + i;
    }
    return counts;
}

bool heading_is_title(const Row *row, const Row *next) {
    const uint32_t letters = row_letters(row);
    const bool is_foreign = 2 * count_ones(letters & ~row_letters(next)) > count_ones(letters);
    const bool is_rule = row->empties == row->count && !row->separated && row->count != next->count;
    if (is_rule || (row->names > 0 && next->names == 0 && next->empties < next->count)) {
        return true;
    }
    if (row->separated) {
        const bool is_size = row->count == 3 && row->labels[1] == BOARD_LETTER + 'X' && is_foreign;
        return (heading_counts_columns(row) && letters != 0 && row_letters(next) == 0) ||
               (is_size && next->count != 3);
    }
    if (next->separated || row_letters(next) == 0) {
        return is_foreign && (row->count != next->count || next->separated || heading_is_word(row));
    }
    const bool is_wordy = heading_is_word(row) || count_ones(letters) >= 4;
    const bool differs_in_case = row->capitals != 0 && row->smalls != 0 &&
                                 (next->smalls == 0 || (next->capitals == 0 && is_foreign));
    return is_wordy && (differs_in_case || (row->count != next->count && is_foreign));
}

/* A line with separators cannot be a row of a grid that has none, nor can numbers be one among
 * letters, or lie above a row of empty cells. */
bool heading_is_size(const Row *row, const Row *next, FirstRow first_row) {
    if (!heading_may_be_size(row) || (row->indent > 0 && next->indent == 0)) {
        return false;
    }
    const uint32_t *sides = row->labels;
    const bool fits = sides[0] == next->count || sides[1] == next->count;
    const bool is_unlike =
        !next->has_digit && (next->empties < next->count || first_row != FIRST_ROW_BOTTOM);
    return row->count != next->count || (!next->separated && (fits || sides[0] == 1)) ||
           (fits && is_unlike && sides[0] > 0 && sides[1] > 0 && sides[row->count - 1] > 0);
}

/* Above rows of digits, a number could be a row that has lost a cell or two. */
uint32_t heading_count(const Row *row, const Row *next) {
    uint32_t count = 0;
    if (row->columns[0] > 1 || row->padding > 0) {
        return 0; /* it has blank cells beside it */
    }
    for (uint32_t i = 0; i < row->count; i++) {
        if (row->separated || row->labels[0] == 0 || row->labels[i] > 9 || i == 6) {
            return 0;
        }
        count = count * 10 + row->labels[i];
    }
    const bool is_short = row->count == 1 || (row->count == 2 && next->count > 4);
    const bool differs = next->separated || !next->has_digit || is_short;
    return (row->count != next->count && differs) || heading_may_be_size(next) ? count : 0;
}

bool heading_is_stranger(const Row *row, uint32_t other_letters) {
    return !row->separated && count_ones(row_letters(row) & ~other_letters) >= 3;
}

bool heading_is_damaged_row(const Row *row) {
    return 2 * row->valid > row->count || (row->names > 0 && row->separated) ||
           ((row->has_digit || row->valid > 0) && !row->has_word);
}
