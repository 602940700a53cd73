#include "formats/grid.h"

#include "base/ascii.h"

enum { GRID_MAX_TITLES = 100 };

static ReaderStatus grid_status(bool ok) {
    return ok ? READER_MORE : READER_ERROR;
}

static void grid_count_title(Grid *grid, uint32_t line, const Error *reason) {
    GridTitles *titles = &grid->titles;
    if (titles->count++ == 0) {
        titles->first_line = line;
        titles->reason = *reason;
    }
    titles->damage_width = 0;
    grid->state = GRID_SEEKING;
    grid->blank_after_first = false;
}

static void grid_drop_first(Grid *grid) {
    Error reason;
    place_error(
        &reason, (Place){grid->first.end.line, grid->first.columns[0]},
        "this looks like a word, not a board; if it is a row of letters, say --format grid");
    grid_count_title(grid, grid->first.end.line, &reason);
}

static void grid_note_titles(const Grid *grid, Cells *cells) {
    if (grid->titles.count == 1) {
        cells_note(cells, "line %u is skipped as a title", grid->titles.first_line);
    } else if (grid->titles.count > 1) {
        cells_note(cells, "%u lines from line %u on are skipped as titles", grid->titles.count,
                   grid->titles.first_line);
    }
}

void grid_yield(Grid *grid, Cells *cells) {
    if (grid->state == GRID_HOLDING) {
        grid_drop_first(grid);
    }
    grid_note_titles(grid, cells);
}

/* The line in `row` is no row, for the reason in `error`. True if it can pass for a title. */
static bool grid_skip_title(Grid *grid, Error *error) {
    const Row *row = &grid->row;
    const bool wants_grid =
        grid->options.format == BOARD_DETECT || grid->options.format == BOARD_GRID;
    const bool is_cells = !row->has_word && (row->separated ? row->valid > 0 && row->has_digit
                                                            : row->count > FIELD_MAX_SIDE);
    if (wants_grid && is_cells) {
        return false;
    }
    Error reason = *error;
    if (!wants_grid) {
        place_error(&reason, (Place){row->end.line, row->columns[0]},
                    "this is not the start of a board in the %s format",
                    board_format_names[grid->options.format]);
    } else if (!row_is_damaged(row)) {
        place_error(&reason, (Place){row->end.line, row->columns[0]},
                    "this is not the start of a board such as [[1,2],[1,1]], a grid of numbers or "
                    "letters, a BGF file or a Tatham ID");
    }
    grid_count_title(grid, row->end.line, &reason);
    grid->titles.damage = *error;
    grid->titles.damage_width = row_is_damaged(row) ? row->count : 0;
    grid->titles.damage_separated = row->separated;
    *error = grid->titles.reason;
    return grid->titles.count <= GRID_MAX_TITLES;
}

static bool grid_check_shape(const Grid *grid, const Cells *cells, const Row *row, Error *error) {
    if (cells->height > 0 && row->indent != grid->indent) {
        return place_error(error, (Place){row->end.line, 1},
                           "rows begin with different numbers of blank fields; write an empty "
                           "cell as . or -1");
    }
    if (grid->header_line != 0 && row->count != grid->width) {
        return place_error(error, row->end,
                           "ragged rows: this row has %u cell%s, but line %u, read as a header "
                           "(width, then height), says %u",
                           row->count, row->count == 1 ? "" : "s", grid->header_line, grid->width);
    }
    return true;
}

static bool grid_add_row(Grid *grid, Cells *cells, const Row *row, Error *error) {
    if (!grid_check_shape(grid, cells, row, error)) {
        return false;
    }
    grid->indent = row->indent;
    grid->separated = row->separated;
    grid->has_long_number |= row->has_long_number;
    grid->capitals |= row->capitals;
    grid->smalls |= row->smalls;
    grid->lower_letters |= cells->height > 0 ? row->capitals | row->smalls : 0;
    for (uint32_t x = 0; x < row->count; x++) {
        const bool is_empty = row->labels[x] == 0 && grid->options.zero == ZERO_EMPTY;
        const Place place = {row->end.line, row->columns[x]};
        if (!cells_add(cells, is_empty ? CELLS_EMPTY : row->labels[x], place, error)) {
            return false;
        }
    }
    return cells_end_row(cells, row->end, error);
}

/* Takes `first` as the header or as the top row. */
static bool grid_begin(Grid *grid, Cells *cells, bool has_header, Error *error) {
    const Row *first = &grid->first;
    const Place place = {first->end.line, first->columns[0]};
    grid->state = GRID_READING;
    cells->zero_may_be_empty = grid->options.zero == ZERO_DETECT;
    grid_note_titles(grid, cells);
    if (has_header) {
        grid->header_line = place.line;
        grid->width = first->labels[0];
        grid->height = first->labels[1];
        grid->colors = first->count == 3 ? first->labels[2] : 0;
        return cells_check_size(grid->width, grid->height, place, error);
    }
    /* A word beside a cell, as in `about 3`, makes a row one field too long. */
    const uint32_t excess = grid->titles.damage_width - first->count;
    if (excess <= (first->separated ? 1U : 0U) &&
        grid->titles.damage_separated == first->separated) {
        *error = grid->titles.damage;
        return false;
    }
    return grid_add_row(grid, cells, first, error);
}

static ReaderStatus grid_complete(const Grid *grid, Cells *cells) {
    const Row *first = &grid->first;
    const bool fits = first->labels[0] == cells->width && first->labels[1] + 1 == cells->height;
    const bool is_alone = cells->height == 1 && first->labels[0] > cells->width;
    if (grid->options.header == HEADER_DETECT && grid->header_line == 0 &&
        row_may_be_header(first) && (fits || is_alone)) {
        cells_note(cells, "line %u is read as a row; if it is a header, say --header yes",
                   first->end.line);
    }
    if (cells->height > 2 && row_is_stranger(first, grid->lower_letters)) {
        cells_note(cells, "line %u is read as a row; if it is a title, begin it with #",
                   first->end.line);
    }
    if ((grid->capitals & grid->smalls) != 0) {
        cells_note(cells, "a capital letter and its small letter are read as one color");
    }
    return READER_DONE;
}

ReaderStatus grid_end(Grid *grid, Cells *cells, Place place, Error *error) {
    if (grid->state == GRID_HOLDING && grid->options.format == BOARD_DETECT &&
        row_is_word(&grid->first)) {
        grid_drop_first(grid);
    }
    if (grid->state == GRID_SEEKING) {
        return READER_MORE;
    }
    if (grid->state == GRID_HOLDING && !grid_begin(grid, cells, false, error)) {
        return READER_ERROR;
    }
    if (cells->height < grid->height) {
        place_error(error, place,
                    "the grid is cut short: it has %u of the %u rows that the "
                    "header on line %u gives",
                    cells->height, grid->height, grid->header_line);
        return READER_ERROR;
    }
    return grid_complete(grid, cells);
}

static ReaderStatus grid_take_row(Grid *grid, Cells *cells, Error *error) {
    if (!grid_add_row(grid, cells, &grid->row, error)) {
        return READER_ERROR;
    }
    return cells->height == grid->height ? grid_complete(grid, cells) : READER_MORE;
}

static ReaderStatus grid_hold(Grid *grid, Cells *cells, Error *error) {
    grid->first = grid->row;
    grid->state = GRID_HOLDING;
    if (grid->options.header != HEADER_YES) {
        return READER_MORE;
    }
    if (row_may_be_header(&grid->first)) {
        return grid_status(grid_begin(grid, cells, true, error));
    }
    return grid_status(row_is_word(&grid->first) ||
                       place_error(error, (Place){grid->first.end.line, grid->first.columns[0]},
                                   "--header yes expects a line such as `15 10` or `15 10 5`"));
}

/* A first line with separators cannot be a row of a grid that has none. */
static bool grid_first_is_header(const Grid *grid) {
    const Row *first = &grid->first;
    const Row *row = &grid->row;
    return grid->options.header == HEADER_DETECT && row_may_be_header(first) &&
           (first->count != row->count ||
            (!row->separated && (first->labels[0] == row->count || first->labels[0] == 1)));
}

/* The line after `first` is a row too, and settles what `first` is. */
static ReaderStatus grid_settle(Grid *grid, Cells *cells, const char *text, size_t length,
                                Error *error) {
    const uint32_t line = grid->row.end.line;
    if (row_is_title_of(&grid->first, &grid->row) || grid->options.header == HEADER_YES) {
        grid_drop_first(grid);
        return grid_hold(grid, cells, error);
    }
    const bool has_header = grid_first_is_header(grid);
    if (grid->blank_after_first && !has_header) {
        return grid_status(place_error(error, (Place){line, 1},
                                       "a blank line ends the grid after one row, yet more rows "
                                       "follow; remove the blank lines between rows"));
    }
    if (!grid_begin(grid, cells, has_header, error) ||
        (grid->width == 1 && !row_parse(&grid->row, text, length, line, true, error))) {
        return READER_ERROR;
    }
    return grid_take_row(grid, cells, error);
}

/* The line after `first` is no row, for the reason in `error`. */
static ReaderStatus grid_settle_on_fault(Grid *grid, Cells *cells, Error *error) {
    const Row *first = &grid->first;
    const bool first_is_title = !first->separated && (first->capitals | first->smalls) != 0 &&
                                (row_is_word(first) || grid->row.has_word) &&
                                grid->row.count != first->count;
    if (first_is_title) {
        grid_drop_first(grid);
        return grid_status(grid_skip_title(grid, error));
    }
    return grid->blank_after_first ? grid_end(grid, cells, grid->row.end, error) : READER_ERROR;
}

static ReaderStatus grid_push_blank(Grid *grid, Cells *cells, const char *text, size_t length,
                                    Error *error) {
    if (memchr(text, '#', length) != NULL) {
        return READER_MORE;
    }
    grid->blank_after_first = grid->state == GRID_HOLDING;
    return cells->height > 0 ? grid_end(grid, cells, grid->row.end, error) : READER_MORE;
}

ReaderStatus grid_push(Grid *grid, Cells *cells, const char *text, size_t length, uint32_t line,
                       Error *error) {
    const bool is_row = row_parse(&grid->row, text, length, line, grid->width == 1, error);
    const BoardFormat format = grid->options.format;
    if (grid->row.count == 0) {
        return grid_push_blank(grid, cells, text, length, error);
    }
    if (grid->state == GRID_READING) {
        return is_row ? grid_take_row(grid, cells, error) : READER_ERROR;
    }
    if (grid->state == GRID_HOLDING) {
        return is_row ? grid_settle(grid, cells, text, length, error)
                      : grid_settle_on_fault(grid, cells, error);
    }
    if (is_row && (format == BOARD_DETECT || format == BOARD_GRID)) {
        return grid_hold(grid, cells, error);
    }
    return grid_status(grid_skip_title(grid, error));
}

bool grid_is_last_row(Grid *grid, const Cells *cells, const char *text, size_t length,
                      bool has_paused) {
    const bool is_held = grid->state == GRID_HOLDING && row_may_be_header(&grid->first);
    const uint32_t width = is_held ? grid->first.labels[0] : grid->width;
    const uint32_t height = is_held ? grid->first.labels[1] : grid->height;
    /* Asked after every byte, so long lines wait for the pause, which keeps reading linear. */
    const bool is_cheap = cells->height > 0 && length <= 4 * (size_t)width;
    Error unused;
    if (length == 0 || length < width || cells->height + 1 != height || !(has_paused || is_cheap) ||
        !row_parse(&grid->row, text, length, 1, width == 1, &unused) || grid->row.count != width) {
        return false;
    }
    if (is_held) {
        return grid_first_is_header(grid);
    }
    if (cells->height > 0 && grid->row.separated != grid->separated) {
        return false;
    }
    const bool has_one_digit = !grid->has_long_number && grid->colors > 0 && grid->colors < 10;
    return has_paused || !grid->separated || !ascii_is_digit(text[length - 1]) || has_one_digit;
}

bool grid_write(const Board *board, const Rules *rules, Text *text, Error *error) {
    (void)rules;
    (void)error;
    const Field *field = &board->field;
    uint32_t numbers[FIELD_MAX_COLORS + 1];
    const uint32_t highest = board_numbers(board, FIELD_MAX_COLORS, numbers);
    text_printf(text, "%u %u", field->width, field->height);
    if (field->width != 3) { /* three numbers would pass for a row */
        text_printf(text, " %u", highest);
    }
    for (uint32_t y = field->height; y-- > 0;) {
        for (uint32_t x = 0; x < field->width; x++) {
            text_add_char(text, x == 0 ? '\n' : ' ');
            if (field_at(field, x, y) == 0) {
                text_add_char(text, '.');
            } else {
                text_add_integer(text, numbers[field_at(field, x, y)]);
            }
        }
    }
    text_add_char(text, '\n');
    return true;
}
