#include "formats/board/contest.h"

#include "base/ascii.h"

static bool contest_unexpected(const ContestParser *contest, char c, Place place, Error *error) {
    const char *closer = contest->closers[contest->depth - 1] == ']' ? "',' or ']'" : "',' or ')'";
    if (contest->depth == 2 && c == '-' && !contest->after_item) {
        return place_error(
            error, place,
            "a color cannot be negative; an empty cell is 0 here, or -1 under --zero color");
    }
    const char *item =
        contest->depth == 1 ? "'[' to begin a row, as in [[1,2],[1,1]]" : "a color's number";
    return place_unexpected(error, place, contest->after_item ? closer : item, c);
}

static bool contest_check_commas(const ContestParser *contest, Error *error) {
    return !contest->saw_comma || contest->first_unsplit.line == 0 ||
           place_error(error, contest->first_unsplit, "a comma is missing before this");
}

static bool contest_begin_item(ContestParser *contest, Cells *cells, Place place, Error *error) {
    /* A board that is copied from a screen, a row to a line, reads as it looks. */
    if (cells->height == 1 && contest->breaks_after_row && !contest->breaks_in_row &&
        cells->options.screen_width > 0 && cells->options.first_row == FIRST_ROW_USUAL) {
        cells->bottom_first = false;
    }
    contest->item_place = place;
    if (contest->after_item && contest->first_unsplit.line == 0) {
        contest->first_unsplit = place;
    }
    contest->after_item = false;
    return contest_check_commas(contest, error);
}

static bool contest_close(ContestParser *contest, Cells *cells, Place place, Error *error) {
    contest->after_item = true;
    if (--contest->depth == 1) {
        return cells_end_row(cells, place, error);
    }
    if (cells->is_typed && cells->bottom_first && cells->height > 1 && cells->seen[0].count == 0 &&
        cells->options.first_row == FIRST_ROW_USUAL) {
        cells_note(cells, "the list's first row is read as the bottom one; if it is the top, say "
                          "--first-row top");
    }
    return cells->height > 0 || place_error(error, place, "the board is empty: it has no rows");
}

/* A number or a string is a cell as a grid spells it. In place of a list, a string is a row. */
static bool contest_end_item(ContestParser *contest, Cells *cells, Error *error) {
    const Place place = contest->item_place;
    const Line line = {contest->item, contest->length, place.line};
    const bool is_row = contest->depth == 1;
    const bool is_number = contest->quote == '\0';
    contest->quote = '\0';
    contest->length = 0;
    contest->after_item = true;
    cells->is_typed |= !is_number;
    if (is_number) {
        const Token token = token_read(line.text, (uint32_t)line.length);
        return cells_add_token(cells, &token, place, error);
    }
    Row row;
    row_parse(&row, &line, !is_row);
    bool ok = is_row || row.count == 1 || place_error(error, place, "this string is not one cell");
    for (uint32_t x = 0; ok && x < row.count; x++) {
        ok = cells_add_token(cells, &row.tokens[x], place, error);
    }
    return ok && (!is_row || cells_end_row(cells, place, error));
}

static bool contest_push_between(ContestParser *contest, Cells *cells, char c, Place place,
                                 Error *error) {
    const bool is_quote = c == '"' || c == '\'';
    const bool is_number = ascii_is_digit(c) || (c == '-' && cells->zero_meaning == ZERO_COLOR);
    if (is_quote || (is_number && contest->depth == 2)) {
        contest->quote = (char)(is_quote ? c : '\0');
        contest->item[contest->length++] = c;
        return contest_begin_item(contest, cells, place, error);
    }
    if (c == ',' && contest->after_item) {
        contest->after_item = false;
        contest->saw_comma = true;
        return contest_check_commas(contest, error);
    }
    if (ascii_is_space(c) || c == '#') {
        cells->is_typed |= c == '\n';
        contest->breaks_in_row |= c == '\n' && cells->height == 0 && contest->depth == 2;
        contest->breaks_after_row |= c == '\n' && cells->height == 1 && contest->depth == 1;
        contest->in_comment = c == '#';
        return true;
    }
    if ((c == '[' || c == '(') && contest->depth < 2) {
        const bool ok = contest_begin_item(contest, cells, place, error);
        contest->closers[contest->depth++] = c == '[' ? ']' : ')';
        return ok;
    }
    if (c == contest->closers[contest->depth - 1]) {
        return contest_close(contest, cells, place, error);
    }
    return contest_unexpected(contest, c, place, error);
}

static bool contest_step(ContestParser *contest, Cells *cells, char c, Place place, Error *error) {
    const bool ends_line = c == '\n' || c == '\0';
    if (contest->in_comment && !ends_line) {
        return true;
    }
    if (contest->quote != '\0' || (contest->length > 0 && (ascii_is_digit(c) || c == '.'))) {
        if (ends_line || contest->length == sizeof contest->item) {
            return place_unexpected(error, place,
                                    contest->quote != '\0' ? "a closing quote" : "','", c);
        }
        contest->item[contest->length++] = c;
        return c != contest->quote || contest_end_item(contest, cells, error);
    }
    return (contest->length == 0 || contest_end_item(contest, cells, error)) &&
           contest_push_between(contest, cells, c, place, error);
}

ReaderStatus contest_push(ContestParser *contest, Cells *cells, char c, Place place, Error *error) {
    const bool ok = contest_step(contest, cells, c, place, error);
    return !ok ? READER_ERROR : contest->depth == 0 ? READER_DONE : READER_MORE;
}

bool contest_write(const Board *board, const Rules *rules, Text *text, Error *error) {
    (void)rules;
    (void)error;
    const Field *field = &board->field;
    uint32_t numbers[FIELD_MAX_COLORS + 1];
    board_numbers(board, BOARD_MAX_LABEL, numbers);
    for (uint32_t y = 0; y < field->height; y++) {
        text_add(text, y == 0 ? "[[" : ",[");
        for (uint32_t x = 0; x < field->width; x++) {
            text_add_integer(text, numbers[field_at(field, x, y)]);
            text_add_char(text, x + 1 < field->width ? ',' : ']');
        }
    }
    text_add(text, "]\n");
    return true;
}
