#include "formats/contest.h"

#include "base/ascii.h"

static bool contest_unexpected(const ContestParser *contest, char c, Place place, Error *error) {
    const char *closer = contest->closers[contest->depth - 1] == ']' ? "',' or ']'" : "',' or ')'";
    if (contest->depth == 2 && c == '-' && !contest->after_item) {
        return place_error(
            error, place,
            "a color cannot be negative; an empty cell is 0 here, or -1 under --zero color");
    }
    if (contest->depth == 1 && ascii_is_digit(c) && !contest->after_item) {
        return place_error(error, place,
                           "expected '[' to begin a row: a board is a list of lists, such as "
                           "[[1,2],[1,1]]");
    }
    const char *item = contest->depth == 1 ? "'[' to begin a row" : "a color's number";
    return place_unexpected(error, place, contest->after_item ? closer : item, c);
}

static bool contest_check_commas(const ContestParser *contest, Error *error) {
    return !contest->saw_comma || contest->first_unsplit.line == 0 ||
           place_error(error, contest->first_unsplit, "a comma is missing before this");
}

static bool contest_begin_item(ContestParser *contest, Place place, Error *error) {
    if (contest->after_item && contest->first_unsplit.line == 0) {
        contest->first_unsplit = place;
    }
    contest->after_item = false;
    return contest_check_commas(contest, error);
}

static bool contest_open(ContestParser *contest, char c, Place place, Error *error) {
    if (contest->depth == 2) {
        return place_error(error, place,
                           "lists are nested too deeply: a row holds only numbers, so is a ']' "
                           "missing?");
    }
    contest->closers[contest->depth++] = c == '[' ? ']' : ')';
    return contest_begin_item(contest, place, error);
}

static bool contest_close(ContestParser *contest, Cells *cells, Place place, Error *error) {
    contest->after_item = true;
    if (--contest->depth == 1) {
        return cells_end_row(cells, place, error);
    }
    if (contest->is_laid_out && cells->height > 1 && !cells->saw_empty &&
        cells->options.first_row == FIRST_ROW_USUAL) {
        cells_note(cells, "the list's first row is read as the bottom one; if it is the top, say "
                          "--first-row top");
    }
    return cells->height > 0 || place_error(error, place, "the board is empty: it has no rows");
}

static bool contest_end_cell(ContestParser *contest, Cells *cells, Error *error) {
    contest->state = CONTEST_BETWEEN;
    contest->after_item = true;
    if (contest->is_negative && contest->label != 1) {
        return place_error(error, contest->label_place, "a color cannot be negative");
    }
    contest->label = contest->is_negative ? CELLS_EMPTY : contest->label;
    contest->is_negative = false;
    return cells_add(cells, contest->label, contest->label_place, error);
}

static bool contest_begin_number(ContestParser *contest, char c, Place place, Error *error) {
    contest->state = CONTEST_NUMBER;
    contest->is_negative = c == '-';
    contest->label = c == '-' ? 0 : (uint32_t)(c - '0');
    contest->label_place = place;
    return contest_begin_item(contest, place, error);
}

/* A string is a cell as a grid spells it, or in place of a row's list, a whole row. */
static bool contest_end_string(ContestParser *contest, Cells *cells, Error *error) {
    const Place place = contest->label_place;
    const bool is_row = contest->depth == 1;
    Row row;
    contest->string[contest->length] = '\0';
    const Line line = {contest->string, contest->length, place.line, contest->decoder};
    contest->quote = '\0';
    contest->after_item = true;
    contest->is_laid_out |= is_row;
    if (!row_parse(&row, &line, !is_row, error) || (!is_row && row.count != 1)) {
        return place_error(error, place, "this string is no %s",
                           is_row ? "row of cells" : "number, letter, emoji or color's name");
    }
    for (uint32_t x = 0; x < row.count; x++) {
        if (!cells_add(cells, row.labels[x], place, error)) {
            return false;
        }
    }
    return !is_row || cells_end_row(cells, place, error);
}

static bool contest_push_quoted(ContestParser *contest, Cells *cells, char c, Place place,
                                Error *error) {
    if (c == contest->quote) {
        return contest_end_string(contest, cells, error);
    }
    if (c == '\0' || c == '\n' || contest->length + 1 == sizeof contest->string) {
        return place_unexpected(error, place, "a closing quote", c);
    }
    contest->string[contest->length++] = c;
    return true;
}

static bool contest_push_between(ContestParser *contest, Cells *cells, char c, Place place,
                                 Error *error) {
    if (contest->quote != '\0') {
        return contest_push_quoted(contest, cells, c, place, error);
    }
    if (c == ',' && contest->after_item) {
        contest->after_item = false;
        contest->saw_comma = true;
        return contest_check_commas(contest, error);
    }
    if (contest->depth == 2 &&
        (ascii_is_digit(c) || (c == '-' && cells->zero_meaning == ZERO_COLOR))) {
        return contest_begin_number(contest, c, place, error);
    }
    if (ascii_is_space(c) || c == '#') {
        contest->is_laid_out |= c == '\n';
        contest->state = c == '#' ? CONTEST_COMMENT : CONTEST_BETWEEN;
        return true;
    }
    if (c == '[' || c == '(') {
        return contest_open(contest, c, place, error);
    }
    if (c == contest->closers[contest->depth - 1]) {
        return contest_close(contest, cells, place, error);
    }
    if (c == '"' || c == '\'') {
        contest->quote = c;
        contest->length = 0;
        contest->label_place = place;
        return contest_begin_item(contest, place, error);
    }
    return contest_unexpected(contest, c, place, error);
}

static bool contest_step(ContestParser *contest, Cells *cells, char c, Place place, Error *error) {
    if (contest->state == CONTEST_NUMBER && ascii_is_digit(c)) {
        return cells_add_digit(&contest->label, c) ||
               cells_label_too_large(contest->label_place, error);
    }
    if ((contest->state == CONTEST_NUMBER && c == '.') ||
        (contest->state == CONTEST_FRACTION && c == '0')) {
        contest->state = CONTEST_FRACTION;
        return true;
    }
    if (contest->state == CONTEST_FRACTION && ascii_is_digit(c)) {
        return place_error(error, contest->label_place, "a color must be a whole number");
    }
    if (contest->state == CONTEST_COMMENT && c != '\n' && c != '\0') {
        return true;
    }
    if ((contest->state == CONTEST_NUMBER || contest->state == CONTEST_FRACTION) &&
        !contest_end_cell(contest, cells, error)) {
        return false;
    }
    return contest_push_between(contest, cells, c, place, error);
}

ReaderStatus contest_push(ContestParser *contest, Cells *cells, char c, Place place, Error *error) {
    if (!contest_step(contest, cells, c, place, error)) {
        return READER_ERROR;
    }
    return contest->depth == 0 ? READER_DONE : READER_MORE;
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
