#include "formats/board/heading.h"

#include "base/numbers.h"

bool heading_may_be_size(const Row *row) {
    return row->separated && (row->count == 2 || row->count == 3) &&
           row->kinds[TOKEN_NUMBER] == row->count;
}

/* Whether a line of letters is a word such as `Puzzle`, rather than a row such as `rrgb`. Boards
 * tend to use capitals, the first few letters, or the initials of colors. */
static bool heading_is_word(const Row *row) {
    const uint32_t vowels =
        ROW_LETTER('A') | ROW_LETTER('E') | ROW_LETTER('I') | ROW_LETTER('O') | ROW_LETTER('U');
    const uint32_t initials = ROW_LETTER('R') | ROW_LETTER('G') | ROW_LETTER('B') |
                              ROW_LETTER('Y') | ROW_LETTER('O') | ROW_LETTER('P');
    const uint32_t letters = row->capitals | row->smalls;
    const bool is_from_a = (letters & (letters + 1)) == 0;
    return !row->separated && row->smalls != 0 && row->count <= 20 && count_ones(letters) >= 3 &&
           (letters & vowels) != 0 && (letters & ~initials) != 0 && letters >= ROW_LETTER('G') &&
           !is_from_a;
}

/* `1 2` alone does not count, since it is more likely a size. */
bool heading_counts_columns(const Row *row) {
    const uint32_t first = row->tokens[0].label;
    bool counts = row->separated && row->kinds[TOKEN_FAULT] == 0 &&
                  row->count >= (first == 0 || row->indent > 0 ? 2U : 3U) &&
                  (first <= 1 || first == BOARD_LETTER + 'A');
    for (uint32_t i = 1; counts && i < row->count; i++) {
        counts = row->tokens[i].label == first + i;
    }
    return counts;
}

/* A title has little in common with the lines below. A line that has much in common with them is
 * a row, and if it is a spoiled one, it must be refused and not passed over. */
static bool heading_is_title(const Heading *heading, bool is_grid) {
    const Row *row = &heading->row;
    const Row *last = &heading->last;
    const uint32_t *kinds = row->kinds;
    const bool has_width = row->count == last->count || last->count == 0;
    const bool is_whole = heading->recurring == row->count;
    if (row->is_ruled || is_whole || kinds[TOKEN_NUMBER] + kinds[TOKEN_EMPTY] == row->count) {
        return row->is_ruled && !(is_whole && has_width);
    }
    if (!row->has_word && (has_width || row->count == heading->next.count) &&
        kinds[TOKEN_FAULT] < row->count) {
        const bool stands_out = last->smalls == 0 || (row->capitals != 0 && last->capitals == 0);
        return heading_is_word(row) && stands_out && !(is_grid && last->count == 0);
    }
    if (has_width && row_names(row) + kinds[TOKEN_EMPTY] == row->count &&
        2 * row_names(last) >= last->count) {
        return kinds[TOKEN_WORD] > 0 && 4 * heading->recurring <= row->count && !is_grid;
    }
    /* A word beside a cell, as in `about 3`, makes a row one field too long, but no more. */
    const bool is_unlike = (row->has_word && row_names(last) == 0) ||
                           (kinds[TOKEN_LETTER] > 0 && kinds[TOKEN_NUMBER] > 0);
    const uint32_t cells =
        row->separated && last->separated ? row->count - kinds[TOKEN_WORD] - kinds[TOKEN_FAULT] : 0;
    return 2 * MAX(heading->recurring, cells) <= row->count ||
           (is_unlike && row->count - last->count > 1);
}

/* Whether two or three numbers give the size. They do if they cannot be a row, because the next
 * line has another length, has no separators, has letters, or is all empty cells. */
static bool heading_is_size(const Row *row, const Row *next, FirstRow first_row, bool is_expected) {
    const uint32_t a = row->tokens[0].label;
    const uint32_t b = row->tokens[1].label;
    const bool fits = a == next->count || b == next->count;
    const bool is_unlike =
        next->kinds[TOKEN_NUMBER] == 0 && MIN(a, b) > 0 && row->tokens[row->count - 1].label > 0 &&
        (next->kinds[TOKEN_EMPTY] < next->count || first_row != FIRST_ROW_BOTTOM);
    return next->count > 0 && (row->indent == 0 || next->indent > 0) &&
           (row->count != next->count || (!next->separated && (fits || a == 1)) ||
            (fits && (is_unlike || is_expected)));
}

/* A data frame's heading lacks a cell on the left, above the rows' numbers. With spaces for
 * separators that gap is lost, so the heading must then number the columns. */
static bool heading_is_frame(const Row *row, const Row *next) {
    const uint32_t index = next->count > 0 && next->separated ? next->tokens[0].label : UINT32_MAX;
    const bool counts = heading_counts_columns(row);
    const bool is_heading = row->indent == next->indent + 1
                                ? counts || row->has_word
                                : counts && !row->is_padded && index == (row->tokens[0].label != 0);
    return is_heading && row->count + 1 == next->count && index <= 1;
}

/* Whether a lone number counts boards or rows. Above rows of digits it must be short, since a
 * longer one could be a row that has lost a cell or two. */
static bool heading_is_count(const Row *row, const Row *next) {
    const bool is_number = !row->separated && row->kinds[TOKEN_NUMBER] == row->count &&
                           row->count <= 6 && row->tokens[0].label > 0 &&
                           row->tokens[0].column == 1 && !row->is_padded;
    const bool is_short = row->count == 1 || (row->count == 2 && next->count > 4);
    const bool differs = row->count != next->count &&
                         (next->separated || next->kinds[TOKEN_NUMBER] == 0 || is_short);
    return is_number && next->count > 0 &&
           (heading_may_be_size(next) || (next->has_word ? row->count <= 2 : differs));
}

Role heading_role(const Heading *heading, const ReaderOptions *options) {
    const Row *row = &heading->row;
    const Row *next = &heading->next;
    const HeaderPresence header = options->header;
    const TokenKind kind = row->kinds[TOKEN_NUMBER] > 0 ? TOKEN_NUMBER : TOKEN_LETTER;
    const bool may_be_size = heading_may_be_size(row) && header != HEADER_NO;
    if (may_be_size && header == HEADER_YES && row->tokens[0].label > 0) {
        return ROLE_HEADER;
    }
    if (header != HEADER_NO && heading_is_frame(row, next)) {
        return ROLE_FRAME;
    }
    const bool is_apart = row->count == next->count && next->kinds[kind] == 0 &&
                          (kind == TOKEN_LETTER || next->kinds[TOKEN_EMPTY] == 0);
    if (heading_counts_columns(row) &&
        (header == HEADER_YES ? next->count > 0 : header == HEADER_DETECT && is_apart)) {
        return ROLE_HEADING;
    }
    if (may_be_size && heading_is_size(row, next, options->first_row, heading->expects_header)) {
        return ROLE_HEADER;
    }
    if (heading_is_count(row, next)) {
        return ROLE_COUNT;
    }
    const bool is_title = (header == HEADER_YES && (row->has_word || !row->separated)) ||
                          heading_is_title(heading, options->format == BOARD_GRID);
    return is_title ? ROLE_TITLE : ROLE_ROW;
}
