/* The rows of a grid, once grid.c has found where they begin. */
#include "formats/board/grid.h"

bool grid_begin(Grid *grid, Cells *cells, Role role, Error *error) {
    Heading *top = &grid->top;
    const Place place = row_place(&top->row, 0);
    grid->is_reading = true;
    cells->is_typed =
        role != ROLE_HEADER || top->next.kinds[TOKEN_LETTER] + row_names(&top->next) > 0;
    grid->has_index = role == ROLE_FRAME;
    top->expects_header = false;
    cells_begin(cells, FIRST_ROW_TOP, ZERO_DETECT);
    if (role == ROLE_HEADER) {
        grid->header_line = place.line;
        grid->width = top->row.tokens[0].label;
        grid->height = top->row.tokens[1].label;
        if (heading_role(top, &cells->options) != ROLE_HEADER) {
            cells_note(cells, "line %u is read as a header; if it is a row, say --header no",
                       place.line);
        }
        return cells_check_size(grid->width, grid->height, place, error);
    }
    if (role != ROLE_ROW) {
        cells_note(cells, "line %u is skipped as a heading%s", place.line,
                   grid->has_index ? ", and the first column as the rows' numbers" : "");
        top->row.count = 0;
    }
    return role != ROLE_ROW || cells->options.header != HEADER_YES ||
           place_error(error, place,
                       "--header yes expects a line such as `15 10`, `15 10 5` or `0,1,2,3`");
}

static bool grid_check_shape(Grid *grid, const Cells *cells, const Row *row, Error *error) {
    const uint32_t count = row->count - grid->has_index;
    if (cells->height > 0 && grid->is_after_blank) {
        return place_error(error, (Place){row->end.line, 1},
                           "a blank line ends the grid after one row, yet more rows follow; remove "
                           "the blank lines between rows");
    }
    if (cells->height > 0 && row->indent != grid->indent) {
        return place_error(error, (Place){row->end.line, 1},
                           "rows begin with different numbers of blank fields; write an empty "
                           "cell as . or -1");
    }
    if (grid->header_line != 0 && count != grid->width) {
        return place_error(error, row->end,
                           "ragged rows: this row has %u cell%s, but line %u, read as a header "
                           "(width, then height), says %u%s",
                           count, count == 1 ? "" : "s", grid->header_line, grid->width,
                           grid->top.row.is_padded ? "; write blank cells as ." : "");
    }
    if (grid->has_index && row->tokens[0].label != grid->top.next.tokens[0].label + cells->height) {
        return place_error(error, row_place(row, 0),
                           "the rows are longer than their heading, so each must begin with its "
                           "number");
    }
    /* A drawn line may stand under the heading, or between every two rows. Any other may be the
     * border between two boards. */
    if (grid->ruled_line != 0 && grid->header_line == 0 && ++grid->ruled_gaps != cells->height) {
        return place_error(error, (Place){grid->ruled_line, 1},
                           "this ruled line has text below it; remove it, or if it ends a board, "
                           "put a blank line after it");
    }
    grid->ruled_line = 0;
    return true;
}

/* A grid keeps to names, or else to numbers and letters, as most of its first blocks do. */
static bool grid_add_cells(Grid *grid, Cells *cells, const Row *row, Error *error) {
    if (cells->label_count == 0) {
        grid->has_names =
            2 * row_names(row) >= row->count - row->kinds[TOKEN_EMPTY] - grid->has_index;
    }
    for (uint32_t x = grid->has_index; x < row->count; x++) {
        const Token *token = &row->tokens[x];
        if (token->kind != TOKEN_EMPTY && token->kind != TOKEN_FAULT &&
            (token->kind >= TOKEN_NAME) != grid->has_names) {
            return place_error(error, row_place(row, x), "'%s' cannot be mixed with %s",
                               token_name(token).text,
                               grid->has_names ? "words or emoji" : "numbers or letters");
        }
        if (!cells_add_token(cells, token, row_place(row, x), error)) {
            return false;
        }
    }
    return cells_end_row(cells, row->end, error);
}

/* Whether the line is drawn, and no row. A line of dashes is a row of empty cells if it has the
 * grid's width and lies under no block. */
static bool grid_is_rule(const Grid *grid, const Cells *cells) {
    const Row *row = &grid->row;
    const bool has_width = cells->height > 0 ? row->count == cells->width
                                             : grid->width == 0 || row->count == grid->width ||
                                                   row->count == grid->height;
    return row->is_ruled && !(row->kinds[TOKEN_EMPTY] == row->count && has_width &&
                              (cells->label_count == 0 || cells->bottom_first));
}

/* Under a header of width 1, each line is one cell. The exception is a first line of letters that
 * is as long as the header's height: then the header gave the rows first. */
ReaderStatus grid_take_line(Grid *grid, Cells *cells, const Line *line, Error *error) {
    const Row *row = &grid->row;
    const bool is_turned = cells->height == 0 && row->count == grid->height;
    if (grid->width == 1 &&
        !(is_turned && token_read(line->text, (uint32_t)line->length).kind >= TOKEN_WORD)) {
        row_parse(&grid->row, line, true);
    }
    if (grid_is_rule(grid, cells)) {
        grid->ruled_line = line->number;
        return READER_MORE;
    }
    if (cells->height == 0 && row->count != grid->width && row->count == grid->height) {
        grid->height = grid->width;
        grid->width = row->count;
        cells_note(cells, "line %u is read as rows, then columns: %u wide and %u high",
                   grid->header_line, grid->width, grid->height);
    }
    if (!grid_check_shape(grid, cells, row, error) || !grid_add_cells(grid, cells, row, error)) {
        return READER_ERROR;
    }
    grid->is_after_blank = false;
    grid->indent = row->indent;
    return cells->height == grid->height ? grid_complete(grid, cells, error) : READER_MORE;
}

/* Adds a note if the first row could also have been a header. */
static void grid_note_doubt(const Row *first, Cells *cells) {
    const uint32_t a = first->tokens[0].label;
    const uint32_t b = first->tokens[first->count > 1].label;
    const bool fits = (a == cells->width && b + 1 == cells->height) ||
                      (b == cells->width && a + 1 == cells->height) ||
                      (cells->height == 1 && a > cells->width);
    const bool counts =
        heading_counts_columns(first) && cells->height > 1 && first->count + (a == 0) > 3;
    if (counts || (heading_may_be_size(first) && fits)) {
        cells_note(cells, "line %u is read as a row; if it is a header%s, say --header yes",
                   first->end.line, counts ? " that numbers the columns" : "");
    }
}

ReaderStatus grid_complete(const Grid *grid, Cells *cells, Error *error) {
    const uint32_t screen = grid->header_line == 0 ? cells->options.screen_width : 0;
    const bool is_thin = cells->height == 1 ? cells->width > screen
                                            : cells->width == 1 && cells->height > 2 * screen;
    if (screen > 0 && is_thin && cells->options.format != BOARD_GRID) {
        place_error(error, row_place(&grid->top.row, 0),
                    "the board would be %ux%u, so its line breaks may be lost; put each row on a "
                    "line, or if that size is right, say --format grid",
                    cells->width, cells->height);
        return READER_ERROR;
    }
    if (grid->header_line == 0 && cells->options.header == HEADER_DETECT) {
        grid_note_doubt(&grid->top.row, cells);
    }
    return READER_DONE;
}
