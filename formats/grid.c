/* Tells the lines above a grid from its rows. */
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
    titles->damage_width = titles->last_count = 0;
    grid->state = GRID_SEEKING;
    grid->blank_after_first = false;
}

static void grid_remember_heading(Grid *grid, const Row *row) {
    grid->titles.last_count = row->separated ? row->count : 0;
    grid->titles.last_indent = row->indent;
}

static void grid_drop_first(Grid *grid) {
    Error reason;
    place_error(
        &reason, (Place){grid->first.end.line, grid->first.columns[0]},
        "this looks like a word, not a board; if it is a row of letters, say --format grid");
    grid_count_title(grid, grid->first.end.line, &reason);
    grid_remember_heading(grid, &grid->first);
}

static void grid_note_titles(const Grid *grid, Cells *cells) {
    if (grid->count > 0) {
        cells_note(cells, "line %u, the lone number %u, is skipped as a count of boards or rows",
                   grid->count_line, grid->count);
    }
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
static bool grid_skip_title(Grid *grid, const Cells *cells, Error *error) {
    const Row *row = &grid->row;
    const bool wants_grid =
        cells->options.format == BOARD_DETECT || cells->options.format == BOARD_GRID;
    const bool is_cells = !row->has_word && (row->separated ? row->valid > 0 && row->has_digit
                                                            : row->count > FIELD_MAX_SIDE);
    if (wants_grid && is_cells) {
        return false;
    }
    Error reason = *error;
    if (!wants_grid) {
        place_error(&reason, (Place){row->end.line, row->columns[0]},
                    "this is not the start of a board in the %s format",
                    board_format_names[cells->options.format]);
    } else if (!heading_is_damaged_row(row)) {
        place_error(&reason, (Place){row->end.line, row->columns[0]},
                    "this is not the start of a board such as [[1,2],[1,1]], a grid of numbers or "
                    "letters, a BGF file or a Tatham ID");
    }
    grid_count_title(grid, row->end.line, &reason);
    grid_remember_heading(grid, row);
    grid->titles.damage = *error;
    grid->titles.damage_width = heading_is_damaged_row(row) ? row->count : 0;
    grid->titles.damage_separated = row->separated;
    *error = grid->titles.reason;
    return grid->titles.count <= GRID_MAX_TITLES;
}

/* Takes `first` as the header or as the first row. */
static bool grid_begin(Grid *grid, Cells *cells, bool has_header, Error *error) {
    const Row *first = &grid->first;
    const GridTitles *titles = &grid->titles;
    const Place place = {first->end.line, first->columns[0]};
    grid->state = GRID_READING;
    cells_begin(cells, FIRST_ROW_TOP, ZERO_DETECT);
    grid_note_titles(grid, cells);
    if (has_header) {
        grid->header_line = place.line;
        grid->width = first->labels[0];
        grid->height = first->labels[1];
        grid->colors = first->count == 3 ? first->labels[2] : 0;
        return cells_check_size(grid->width, grid->height, place, error);
    }
    /* A word beside a cell, as in `about 3`, makes a row one field too long. */
    const uint32_t excess = titles->damage_width - first->count;
    if (excess <= (first->separated ? 1U : 0U) && titles->damage_separated == first->separated) {
        *error = titles->damage;
        return false;
    }
    grid->has_index = titles->last_count > 0 && titles->last_count + 1 == first->count &&
                      titles->last_indent == first->indent + 1 && first->labels[0] <= 1;
    if (grid->has_index) {
        cells_note(cells, "the first column is skipped as the rows' numbers");
    }
    return grid_add_row(grid, cells, first, error);
}

static bool grid_expect_header(const Grid *grid, Error *error) {
    return place_error(error, (Place){grid->first.end.line, grid->first.columns[0]},
                       "--header yes expects a line such as `15 10`, `15 10 5` or `0,1,2,3`");
}

ReaderStatus grid_end(Grid *grid, Cells *cells, Place place, Error *error) {
    if (grid->state == GRID_HOLDING && cells->options.format == BOARD_DETECT &&
        heading_is_word(&grid->first)) {
        grid_drop_first(grid);
    }
    if (grid->state == GRID_SEEKING) {
        return READER_MORE;
    }
    if (grid->state == GRID_HOLDING && cells->options.format == BOARD_DETECT && grid->first.is_id) {
        return grid_status(place_error(error, (Place){grid->first.end.line, 1},
                                       "this game ID has no cells: they follow it after a colon"));
    }
    if (grid->state == GRID_HOLDING && cells->options.header == HEADER_YES) {
        return grid_status(grid_expect_header(grid, error));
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

/* Under a header of width 1 a line is one cell, unless it can only be a row of letters. */
static bool grid_parse(Grid *grid, const Cells *cells, const Line *line, Error *error) {
    return row_parse(&grid->row, line, grid->width == 1, error) ||
           (grid->width == 1 && cells->height == 0 && row_parse(&grid->row, line, false, error));
}

static ReaderStatus grid_hold(Grid *grid, Cells *cells, Error *error) {
    const Row *first = &grid->first;
    grid->first = grid->row;
    grid->state = GRID_HOLDING;
    if (cells->options.header != HEADER_YES) {
        return READER_MORE;
    }
    if (grid->has_heading) {
        return grid_status(grid_begin(grid, cells, false, error));
    }
    if (heading_may_be_size(first) && first->labels[0] > 0) {
        return grid_status(grid_begin(grid, cells, true, error));
    }
    return grid_status(heading_is_word(first) || heading_counts_columns(first) ||
                       (!first->separated && first->has_digit) || grid_expect_header(grid, error));
}

static bool grid_first_is_header(const Grid *grid, const Cells *cells) {
    const Row *first = &grid->first;
    const bool fits = first->labels[0] == grid->row.count || first->labels[1] == grid->row.count;
    return cells->options.header == HEADER_DETECT &&
           (heading_is_size(first, &grid->row, cells->options.first_row) ||
            (grid->expects_header && heading_may_be_size(first) && fits));
}

/* Whether `first` numbers the columns. Above rows that begin with their own numbers, it must. */
static bool grid_first_is_heading(Grid *grid, const Cells *cells) {
    Row *first = &grid->first;
    const Row *row = &grid->row;
    const bool is_size = heading_may_be_size(first) && first->indent == row->indent &&
                         first->labels[0] == 1 && first->labels[1] == row->count;
    if (!heading_counts_columns(first) || cells->options.header == HEADER_NO || is_size) {
        return false;
    }
    const bool has_index = first->count + 1 == row->count && row->separated &&
                           row->labels[0] == (first->labels[0] != 0) && first->padding == 0;
    first->indent = has_index ? row->indent + 1 : first->indent;
    const bool is_above_letters =
        first->has_digit && first->count == row->count && !row->has_digit && row->empties == 0;
    return first->indent == row->indent + 1
               ? first->count + 1 == row->count
               : cells->options.header == HEADER_YES || is_above_letters;
}

/* Skips `first` if it is the lone number with which a judge's input begins. */
static bool grid_take_count(Grid *grid) {
    if (grid->count > 0 || (grid->count = heading_count(&grid->first, &grid->row)) == 0) {
        return false;
    }
    grid->count_line = grid->first.end.line;
    grid->expects_header |= grid->count != grid->row.count; /* else it may be the side */
    grid->state = GRID_SEEKING;
    grid->blank_after_first = false;
    return true;
}

/* The line after `first` is a row too, and settles what `first` is. */
static ReaderStatus grid_settle(Grid *grid, Cells *cells, const Line *line, Error *error) {
    if (grid_take_count(grid)) {
        return grid_hold(grid, cells, error);
    }
    grid->has_heading = grid_first_is_heading(grid, cells);
    if (grid->has_heading || heading_is_title(&grid->first, &grid->row) ||
        (cells->options.header == HEADER_YES && heading_is_word(&grid->first))) {
        grid_drop_first(grid);
        return grid_hold(grid, cells, error);
    }
    if (cells->options.header == HEADER_YES) {
        return grid_status(grid_expect_header(grid, error));
    }
    const bool has_header = grid_first_is_header(grid, cells);
    if (grid->blank_after_first && !has_header) {
        return grid_status(place_error(error, (Place){line->number, 1},
                                       "a blank line ends the grid after one row, yet more rows "
                                       "follow; remove the blank lines between rows"));
    }
    if (has_header && !heading_is_size(&grid->first, &grid->row, cells->options.first_row)) {
        cells_note(cells, "line %u is read as a header; if it is a row, say --header no",
                   grid->first.end.line);
    }
    if (!grid_begin(grid, cells, has_header, error)) {
        return READER_ERROR;
    }
    return grid_parse(grid, cells, line, error) ? grid_take_row(grid, cells, error) : READER_ERROR;
}

/* The line after `first` is no row, for the reason in `error`. */
static ReaderStatus grid_settle_on_fault(Grid *grid, Cells *cells, Error *error) {
    const Row *first = &grid->first;
    const bool first_is_title = !first->separated && (first->capitals | first->smalls) != 0 &&
                                (heading_is_word(first) || grid->row.has_word) &&
                                grid->row.count != first->count;
    if (first->count <= 2 && grid->row.has_word && !heading_is_damaged_row(&grid->row) &&
        (first->count == 1 || !grid->blank_after_first) && grid_take_count(grid)) {
        return grid_status(grid_skip_title(grid, cells, error));
    }
    if (first_is_title) {
        grid_drop_first(grid);
        return grid_status(grid_skip_title(grid, cells, error));
    }
    return grid->blank_after_first ? grid_end(grid, cells, grid->row.end, error) : READER_ERROR;
}

static ReaderStatus grid_push_blank(Grid *grid, Cells *cells, const Line *line, Error *error) {
    if (memchr(line->text, '#', line->length) != NULL) {
        return READER_MORE;
    }
    grid->blank_after_first = grid->state == GRID_HOLDING;
    return cells->height > 0 ? grid_end(grid, cells, grid->row.end, error) : READER_MORE;
}

ReaderStatus grid_push(Grid *grid, Cells *cells, const Line *line, Error *error) {
    const bool is_row = grid_parse(grid, cells, line, error);
    const BoardFormat format = cells->options.format;
    if (grid->row.count == 0) {
        return grid_push_blank(grid, cells, line, error);
    }
    if (grid->state == GRID_READING) {
        return is_row ? grid_take_row(grid, cells, error) : READER_ERROR;
    }
    if (grid->state == GRID_HOLDING) {
        const Row *row = &grid->row;
        const bool is_rule = row->empties == row->count && !row->separated &&
                             grid->first.count > 1 && line->text[row->columns[0] - 1] != '.';
        if (is_rule && grid->blank_after_first && !heading_is_word(&grid->first) &&
            !(heading_may_be_size(&grid->first) && grid->first.labels[0] == row->count)) {
            return grid_end(grid, cells, row->end, error);
        }
        return is_row ? grid_settle(grid, cells, line, error)
                      : grid_settle_on_fault(grid, cells, error);
    }
    if (is_row && (format == BOARD_DETECT || format == BOARD_GRID)) {
        return grid_hold(grid, cells, error);
    }
    return grid_status(grid_skip_title(grid, cells, error));
}

bool grid_is_last_row(Grid *grid, const Cells *cells, const Line *line, bool has_paused) {
    const size_t length = line->length;
    const bool is_held = grid->state == GRID_HOLDING && heading_may_be_size(&grid->first);
    const uint32_t width = is_held ? grid->first.labels[0] : grid->width;
    const uint32_t height = is_held ? grid->first.labels[1] : grid->height;
    /* Asked after every byte, so long lines wait for the pause, which keeps reading linear. */
    const bool is_cheap = cells->height > 0 && length <= 4 * (size_t)width;
    Error unused;
    if (length == 0 || length < width || cells->height + 1 != height || !(has_paused || is_cheap) ||
        !row_parse(&grid->row, line, width == 1, &unused) || grid->row.count != width) {
        return false;
    }
    if (is_held) {
        return grid_first_is_header(grid, cells);
    }
    if (cells->height > 0 && grid->row.separated != grid->separated) {
        return false;
    }
    const bool has_one_digit = !grid->has_long_number && grid->colors > 0 && grid->colors < 10;
    const char last = line->text[length - 1];
    const bool may_go_on = ascii_is_digit(last)
                               ? !has_one_digit
                               : last == '-' || (ascii_is_letter(last) && grid->has_names);
    return has_paused || !grid->separated || !may_go_on;
}
