/* The rows of a grid, once grid.c has found where they begin. */
#include "formats/grid.h"

static bool grid_refuse_blanks(uint32_t line, Error *error) {
    return place_error(error, (Place){line, 1},
                       "this line ends in blank cells; if it is a row, write each as . or -1");
}

static bool grid_check_shape(const Grid *grid, const Cells *cells, const Row *row, Error *error) {
    const uint32_t count = row->count - grid->has_index;
    if (cells->height > 0 && row->indent != grid->indent) {
        return place_error(error, (Place){row->end.line, 1},
                           "rows begin with different numbers of blank fields; write an empty "
                           "cell as . or -1");
    }
    if (cells->height == (grid->header_line == 0) && grid->first.count < count &&
        grid->first.count + grid->first.padding == count && count != grid->width) {
        return grid_refuse_blanks(grid->first.end.line, error);
    }
    if (grid->header_line != 0 && count != grid->width) {
        return place_error(error, row->end,
                           "ragged rows: this row has %u cell%s, but line %u, read as a header "
                           "(width, then height), says %u",
                           count, count == 1 ? "" : "s", grid->header_line, grid->width);
    }
    if (grid->has_index && !grid->is_numbered) {
        return place_error(error, (Place){row->end.line, row->columns[0]},
                           "the rows are longer than their heading, so each must begin with its "
                           "number");
    }
    const bool has_plain = row->names + row->empties < row->count - grid->has_index;
    if (row->names > 0 ? grid->has_plain || has_plain : grid->has_names && has_plain) {
        return place_error(error, (Place){row->end.line, 1},
                           "emoji and color names cannot be mixed with numbers or letters");
    }
    return true;
}

/* The rows tell which of a header's two sides is the width. */
static void grid_turn_header(Grid *grid, Cells *cells, const Row *row) {
    if (cells->height == 0 && row->count != grid->width && row->count == grid->height) {
        grid->height = grid->width;
        grid->width = row->count;
        cells_note(cells, "line %u is read as rows, then columns: %u wide and %u high",
                   grid->header_line, grid->width, grid->height);
    }
}

bool grid_add_row(Grid *grid, Cells *cells, const Row *row, Error *error) {
    grid_turn_header(grid, cells, row);
    if (cells->height == 0) {
        grid->first_number = row->labels[0];
        grid->is_numbered = row->separated && row->labels[0] <= 1;
    }
    grid->is_numbered &= row->labels[0] == grid->first_number + cells->height;
    if (!grid_check_shape(grid, cells, row, error)) {
        return false;
    }
    grid->indent = row->indent;
    grid->separated = row->separated;
    grid->has_long_number |= row->has_long_number;
    grid->has_names |= row->names > 0;
    grid->has_plain |= row->names + row->empties < row->count - grid->has_index;
    grid->capitals |= row->capitals;
    grid->smalls |= row->smalls;
    grid->lower_letters |= cells->height > 0 ? row->capitals | row->smalls : 0;
    for (uint32_t x = grid->has_index; x < row->count; x++) {
        if (!cells_add(cells, row->labels[x], (Place){row->end.line, row->columns[x]}, error)) {
            return false;
        }
    }
    return cells_end_row(cells, row->end, error);
}

bool grid_header_is_doubtful(const Grid *grid) {
    const Row *first = &grid->first;
    return grid->header_line != 0 && first->padding > 0 &&
           first->count + first->padding == grid->width;
}

/* Says where the text had another reading. */
ReaderStatus grid_complete(const Grid *grid, Cells *cells) {
    const Row *first = &grid->first;
    const uint32_t *sides = first->labels;
    const uint32_t line = first->end.line;
    const bool fits = (sides[0] == cells->width && sides[1] + 1 == cells->height) ||
                      (sides[1] == cells->width && sides[0] + 1 == cells->height);
    const bool is_alone = cells->height == 1 && sides[0] > cells->width;
    const bool counts = heading_counts_columns(first) && cells->height > 1 && !grid->has_index &&
                        (first->count > 3 || (first->count == 3 && sides[0] == 0));
    if (cells->options.header == HEADER_DETECT && grid->header_line == 0 &&
        (counts || (heading_may_be_size(first) && (fits || is_alone)))) {
        cells_note(cells, "line %u is read as a row; if it %s, say --header yes", line,
                   counts ? "is a header that numbers the columns" : "is a header");
    }
    if (grid_header_is_doubtful(grid) && cells->options.header == HEADER_DETECT) {
        cells_note(cells, "line %u is read as a header; if it is a row, write its blank cells as .",
                   line);
    }
    if (grid->is_numbered && !grid->has_index && grid->header_line == 0 && cells->height > 3) {
        cells_note(cells, "the first column is read as blocks; if it numbers the rows, remove it");
    }
    if (cells->height > 2 && heading_is_stranger(first, grid->lower_letters)) {
        cells_note(cells, "line %u is read as a row; if it is a title, begin it with #", line);
    }
    if ((grid->capitals & grid->smalls) != 0) {
        cells_note(cells, "a capital letter and its small letter are read as one color");
    }
    return READER_DONE;
}

ReaderStatus grid_take_row(Grid *grid, Cells *cells, Error *error) {
    if (!grid_add_row(grid, cells, &grid->row, error)) {
        return READER_ERROR;
    }
    return cells->height == grid->height ? grid_complete(grid, cells) : READER_MORE;
}

bool grid_check_sequel(Grid *grid, const Line *line, Error *error) {
    const uint32_t header_line = grid->doubtful_line;
    Error unused;
    grid->doubtful_line = 0;
    return header_line == 0 || !row_parse(&grid->row, line, false, &unused) ||
           grid->row.count != grid->doubtful_width || grid_refuse_blanks(header_line, error);
}
