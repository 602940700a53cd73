#include "formats/cells.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool cells_too_many_colors(Place place, Error *error) {
    return place_error(error, place, "the board has more colors than the limit of %d",
                       FIELD_MAX_COLORS);
}

static bool cells_too_large(Place place, const char *what, Error *error) {
    return place_error(error, place, "the board has more %s than the limit of %d", what,
                       FIELD_MAX_SIDE);
}

void cells_begin(Cells *cells, FirstRow first_row, ZeroMeaning zero) {
    const ReaderOptions *options = &cells->options;
    first_row = options->first_row != FIRST_ROW_USUAL ? options->first_row : first_row;
    cells->bottom_first = first_row == FIRST_ROW_BOTTOM;
    cells->zero_meaning = options->zero != ZERO_DETECT ? options->zero : zero;
}

bool cells_label_too_large(Place place, Error *error) {
    return place_error(error, place, "this color's number is larger than the limit of %u",
                       BOARD_MAX_LABEL);
}

bool cells_check_size(uint32_t width, uint32_t height, Place place, Error *error) {
    if (width == 0 || height == 0) {
        return place_error(error, place, "a board of %ux%u has no cells", width, height);
    }
    if (width > FIELD_MAX_SIDE || height > FIELD_MAX_SIDE) {
        return cells_too_large(place, width > FIELD_MAX_SIDE ? "columns" : "rows", error);
    }
    return true;
}

/* Where the label's color is, or would go. */
static uint16_t *cells_slot(Cells *cells, uint32_t label) {
    uint32_t slot = (label * UINT32_C(0x9E3779B1)) >> 22;
    while (cells->slots[slot] != 0 && cells->labels[cells->slots[slot]] != label) {
        slot = (slot + 1) % CELLS_SLOTS;
    }
    return &cells->slots[slot];
}

static bool cells_color(Cells *cells, uint32_t label, Place place, uint16_t *color, Error *error) {
    const bool is_square = label == BOARD_LETTER + 0x2B1B || label == BOARD_LETTER + 0x2B1C;
    if (is_square && cells->zero == 0 && *cells_slot(cells, 0) == 0) {
        cells->zero = label;
    }
    if (label == CELLS_EMPTY || (label == cells->zero && cells->zero_meaning == ZERO_EMPTY)) {
        cells->saw_empty = true;
        *color = 0;
        return true;
    }
    uint16_t *slot = cells_slot(cells, label);
    if (*slot == 0) {
        const bool spare = cells->zero_meaning == ZERO_DETECT &&
                           (label == cells->zero || *cells_slot(cells, cells->zero) != 0);
        if (cells->label_count >= (uint32_t)FIELD_MAX_COLORS + spare) {
            return cells_too_many_colors(place, error);
        }
        *slot = (uint16_t)++cells->label_count;
        cells->labels[*slot] = label;
        cells->newest_color = place;
        cells->saw_number |= label > 0 && label <= BOARD_MAX_LABEL;
    }
    *color = *slot;
    return true;
}

static bool cells_make_room(Cells *cells, size_t index, Error *error) {
    if (index < cells->capacity) {
        return true;
    }
    const size_t capacity = index == 0 ? FIELD_MAX_SIDE : 2 * index;
    uint16_t *colors = realloc(cells->colors, capacity * sizeof *colors);
    if (colors == NULL) {
        return error_no_memory(error);
    }
    cells->colors = colors;
    cells->capacity = capacity;
    return true;
}

/* Checks a new cell against its neighbor in the row before. */
static bool cells_check_support(Cells *cells, size_t index, Place place, Error *error) {
    const uint16_t before = cells->colors[index - cells->width];
    const uint16_t upper = cells->bottom_first ? cells->colors[index] : before;
    const uint16_t lower = cells->bottom_first ? before : cells->colors[index];
    if (upper != 0 && lower == 0 && cells->bottom_first) {
        return place_error(error, place,
                           "the block at (%u,%u) is floating above an empty cell (the bottom row "
                           "is read first; see --first-row and --zero)",
                           cells->x, cells->height);
    }
    if (upper != 0 && lower == 0) {
        return place_error(error, cells->bottom[cells->x],
                           "the block at x = %u in row %u from the top is floating above an empty "
                           "cell (the top row is read first; see --first-row and --header)",
                           cells->x, cells->height);
    }
    cells->saw_zero_under_block |=
        upper != 0 && lower != upper && cells->labels[lower] == cells->zero;
    return true;
}

bool cells_add(Cells *cells, uint32_t label, Place place, Error *error) {
    if (cells->x == FIELD_MAX_SIDE || cells->height == FIELD_MAX_SIDE) {
        return cells_too_large(place, cells->x == FIELD_MAX_SIDE ? "columns" : "rows", error);
    }
    if (cells->height > 0 && cells->x == cells->width) {
        return place_error(error, place, "ragged rows: row %u is longer than row 1, which has %u",
                           cells->height + 1, cells->width);
    }
    const size_t index = (size_t)cells->height * cells->width + cells->x;
    if (!cells_make_room(cells, index, error) ||
        !cells_color(cells, label, place, &cells->colors[index], error) ||
        (cells->height > 0 && !cells_check_support(cells, index, place, error))) {
        return false;
    }
    if (cells->height == 0 || !cells->bottom_first) {
        cells->bottom[cells->x] = place;
    }
    cells->x++;
    return true;
}

bool cells_end_row(Cells *cells, Place place, Error *error) {
    if (cells->height > 0 && cells->x != cells->width) {
        return place_error(error, place, "ragged rows: row %u has %u cell%s, but row 1 has %u",
                           cells->height + 1, cells->x, cells->x == 1 ? "" : "s", cells->width);
    }
    if (cells->x == 0) {
        return place_error(error, place, "the board is empty: its first row has no cells");
    }
    cells->width = cells->x;
    cells->height++;
    cells->x = 0;
    return true;
}

/* Stacks the cells on the field. The color `gap`, if not 0, is left out of the numbering. */
static void cells_stack(const Cells *cells, uint16_t gap, Field *field) {
    for (uint32_t y = 0; y < cells->height; y++) {
        const size_t row = cells->bottom_first ? y : cells->height - 1 - y;
        for (uint32_t x = 0; x < cells->width; x++) {
            const uint16_t color = cells->colors[row * cells->width + x];
            if (color != 0 && color != gap) {
                field_stack(field, x, (uint8_t)(color - (gap != 0 && color > gap)));
            }
        }
    }
}

static bool cells_check_columns(const Cells *cells, Error *error) {
    const Field *field = &cells->board.field;
    const uint32_t x = field_open_gap(field, cells->options.closing);
    return x == field->width ||
           place_error(error, cells->bottom[x],
                       "the empty column at x = %u is %s of a filled one (see --columns)", x,
                       rules_closing_names[cells->options.closing]);
}

/* The color that turns out to be empty, or 0. Zeros can be empty only if nothing else is, and if
 * none lies under a block or empties a column that would have closed. */
static uint16_t cells_decide_zero(Cells *cells) {
    const uint16_t zero = *cells_slot(cells, cells->zero);
    const uint16_t *bottom =
        cells->colors + (cells->bottom_first ? 0 : (size_t)(cells->height - 1) * cells->width);
    bool may_be_empty = cells->zero_meaning == ZERO_DETECT && zero != 0 && !cells->saw_empty &&
                        !cells->saw_zero_under_block;
    for (uint32_t x = 1; x < cells->width; x++) {
        may_be_empty &=
            !closing_shifts(cells->options.closing, bottom[x - 1] != zero, bottom[x] != zero);
    }
    if (!may_be_empty) {
        return 0;
    }
    if (cells->options.counts_from_0 && (cells->saw_number || cells->label_count == 1)) {
        cells_note(cells,
                   "0 is read as a color, as on CodinGame; if it is empty, say --zero empty");
        return 0;
    }
    cells_note(cells, "%s is read as empty; if it is a color, say --zero color",
               cells->zero == 0       ? "0"
               : cells->zero % 2 == 0 ? "a white square"
                                      : "a black square");
    return zero;
}

bool cells_finish(Cells *cells, Error *error) {
    const uint16_t gap = cells_decide_zero(cells);
    if (cells->label_count > FIELD_MAX_COLORS && gap == 0) {
        return cells_too_many_colors(cells->newest_color, error);
    }
    Board *board = &cells->board;
    if (!field_init(&board->field, cells->width, cells->height)) {
        return error_no_memory(error);
    }
    cells_stack(cells, gap, &board->field);
    free(cells->colors);
    cells->colors = NULL;
    uint8_t old[FIELD_MAX_COLORS + 1] = {0};
    field_renumber(&board->field, old);
    for (uint32_t color = 1; color <= board->field.colors; color++) {
        board->labels[color] = cells->labels[old[color] + (gap != 0 && old[color] >= gap)];
    }
    return cells_check_columns(cells, error);
}

void cells_free(Cells *cells) {
    free(cells->colors);
    board_free(&cells->board);
}

void cells_note(Cells *cells, const char *format, ...) {
    char *note = cells->board.note;
    size_t length = strlen(note);
    if (length > 0 && length + 1 < sizeof cells->board.note) {
        note[length++] = '\n';
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note + length, sizeof cells->board.note - length, format, arguments);
    va_end(arguments);
}
