#include "formats/board/cells.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/ascii.h"
#include "base/numbers.h"

static bool cells_too_many_colors(Place place, Error *error) {
    return place_error(error, place, "the board has more colors than the limit of %d",
                       FIELD_MAX_COLORS);
}

void cells_begin(Cells *cells, FirstRow first_row, ZeroMeaning zero) {
    const ReaderOptions *options = &cells->options;
    first_row = options->first_row != FIRST_ROW_USUAL ? options->first_row : first_row;
    cells->bottom_first = first_row == FIRST_ROW_BOTTOM;
    cells->zero_meaning = options->zero != ZERO_DETECT ? options->zero : zero;
}

bool cells_check_size(uint32_t width, uint32_t height, Place place, Error *error) {
    if (width == 0 || height == 0) {
        return place_error(error, place, "a board of %ux%u has no cells", width, height);
    }
    return (width <= FIELD_MAX_SIDE && height <= FIELD_MAX_SIDE) ||
           place_error(error, place, "the board has more %s than the limit of %d",
                       width > FIELD_MAX_SIDE ? "columns" : "rows", FIELD_MAX_SIDE);
}

/* Where the label's color is, or would go. */
static uint16_t *cells_slot(Cells *cells, uint32_t label) {
    uint32_t slot = (label * UINT32_C(0x9E3779B1)) >> 22;
    while (cells->slots[slot] != 0 && cells->seen[cells->slots[slot]].label != label) {
        slot = (slot + 1) % CELLS_SLOTS;
    }
    return &cells->slots[slot];
}

static bool cells_color(Cells *cells, uint32_t label, Place place, uint16_t *color, Error *error) {
    const bool is_square = label == BOARD_LETTER + 0x2B1B || label == BOARD_LETTER + 0x2B1C;
    if (is_square && cells->zero == 0 && *cells_slot(cells, 0) == 0) {
        cells->zero = label;
    }
    if (label == TOKEN_NO_LABEL || (label == cells->zero && cells->zero_meaning == ZERO_EMPTY)) {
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
        Sighting *seen = &cells->seen[*slot];
        *seen = (Sighting){.label = label, .place = place};
        snprintf(seen->name.text, sizeof seen->name.text, "%u", label);
    }
    *color = *slot;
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
                           "cell on line %u (the top row is read first; see --first-row, --header)",
                           cells->x, cells->height, place.line);
    }
    cells->saw_zero_under_block |=
        upper != 0 && lower != upper && cells->seen[lower].label == cells->zero;
    return true;
}

bool cells_add(Cells *cells, uint32_t label, Place place, Error *error) {
    if (cells->x == FIELD_MAX_SIDE || cells->height == FIELD_MAX_SIDE) {
        return cells_check_size(cells->x + 1, cells->height + 1, place, error);
    }
    if (cells->height > 0 && cells->x == cells->width) {
        return place_error(error, place, "ragged rows: row %u is longer than row 1, which has %u",
                           cells->height + 1, cells->width);
    }
    const size_t index = (size_t)cells->height * cells->width + cells->x;
    if (cells->x == 0) { /* make room for this row */
        uint16_t *colors = realloc(cells->colors, (index + FIELD_MAX_SIDE) * sizeof *colors);
        if (colors == NULL) {
            return error_no_memory(error);
        }
        cells->colors = colors;
    }
    if (!cells_color(cells, label, place, &cells->colors[index], error) ||
        (cells->height > 0 && !cells_check_support(cells, index, place, error))) {
        return false;
    }
    if (cells->height == 0 || !cells->bottom_first) {
        cells->bottom[cells->x] = place;
    }
    cells->seen[cells->colors[index]].count++;
    cells->x++;
    return true;
}

bool cells_add_token(Cells *cells, const Token *token, Place place, Error *error) {
    const uint32_t known = cells->label_count;
    const bool ok = token->kind == TOKEN_FAULT ? token_refuse(token, place, error)
                                               : cells_add(cells, token->label, place, error);
    if (cells->label_count > known) {
        cells->seen[cells->label_count].name = token_name(token);
    }
    return ok;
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

/* The color that turns out to be empty, or 0. Zeros can be empty only if nothing else is, and if
 * none lies under a block or empties a column that would have closed. */
static uint16_t cells_decide_zero(Cells *cells) {
    const uint16_t zero = *cells_slot(cells, cells->zero);
    const uint16_t *bottom =
        cells->colors + (cells->bottom_first ? 0 : (size_t)(cells->height - 1) * cells->width);
    bool may_be_empty = cells->zero_meaning == ZERO_DETECT && zero != 0 &&
                        cells->seen[0].count == 0 && !cells->saw_zero_under_block;
    for (uint32_t x = 1; x < cells->width; x++) {
        may_be_empty &=
            !closing_shifts(cells->options.closing, bottom[x - 1] != zero, bottom[x] != zero);
    }
    /* One 0 on a board that has the letter O is more likely a slip. */
    if (!may_be_empty ||
        (cells->seen[zero].count == 1 && *cells_slot(cells, BOARD_LETTER + 'O') != 0)) {
        return 0;
    }
    const bool is_numbers = MAX(cells->seen[1].label, cells->seen[2].label) <= BOARD_MAX_LABEL;
    const bool is_color = cells->options.counts_from_0 && is_numbers;
    cells_note(cells,
               is_color ? "%s is read as a color, as on CodinGame; if it is empty, say --zero empty"
                        : "%s is read as empty; if it is a color, say --zero color",
               cells->seen[zero].name.text);
    return is_color ? 0 : zero;
}

/* Numbers and letters may mix. But if each of the rarer kind looks like one of the other kind, as O
 * looks like 0, the board is refused as mistyped. */
static bool cells_check_look_alikes(const Cells *cells, Error *error) {
    uint32_t blocks[2] = {0}; /* of letters, and of numbers */
    bool is_genuine[2] = {false, cells->options.zero == ZERO_COLOR};
    const Sighting *first[2] = {NULL, NULL};
    for (const Sighting *seen = cells->seen + cells->label_count; seen > cells->seen; seen--) {
        const char *name = seen->name.text;
        const bool kind = seen->label <= BOARD_MAX_LABEL;
        blocks[kind] += seen->count;
        is_genuine[kind] |= name[1] != '\0' || !ascii_is_one_of(ascii_upper(*name), "01568OILS");
        first[kind] = seen->count > 0 ? seen : first[kind];
    }
    const bool rarer = blocks[1] <= blocks[0];
    const Sighting *slip = first[rarer];
    return slip == NULL || is_genuine[rarer] || cells->options.format == BOARD_GRID ||
           place_error(error, slip->place, "the %s '%s' stands among %s; correct it, or say %s",
                       rarer ? "digit" : "letter", slip->name.text, rarer ? "letters" : "numbers",
                       slip->label == 0 ? "--zero empty or --zero color" : "--format grid");
}

/* Sums up a board that may hold slips, and names the colors that have too few blocks to belong. */
static void cells_summarize(Cells *cells) {
    Board *board = &cells->board;
    const Field *field = &board->field;
    const uint32_t mean = field->blocks / MAX(field->colors, 1U);
    Text names = {0};
    for (const Sighting *seen = cells->seen + 1; seen <= cells->seen + cells->label_count; seen++) {
        if (seen->count > 0) {
            text_printf(&names, "%s%s", names.length == 0 ? ": " : ", ", seen->name.text);
        }
        const bool is_rare = (seen->count == 1 && mean >= 3) || (seen->count == 2 && mean >= 10);
        if (is_rare && field->colors <= CELLS_FEW_COLORS &&
            strlen(board->note) < sizeof board->note / 2) {
            cells_note(cells, "'%s' at line %u, column %u is %s of its color", seen->name.text,
                       seen->place.line, seen->place.column,
                       seen->count == 1 ? "the only block" : "one of only two blocks");
        }
    }
    snprintf(board->summary, sizeof board->summary, "The board is %ux%u, with %u color%s%s",
             field->width, field->height, field->colors, field->colors == 1 ? "" : "s",
             names.length < sizeof board->summary / 2 ? text_string(&names) : "");
    text_free(&names);
}

bool cells_finish(Cells *cells, Error *error) {
    const uint16_t gap = cells_decide_zero(cells);
    if (cells->label_count > FIELD_MAX_COLORS && gap == 0) {
        return cells_too_many_colors(cells->seen[cells->label_count].place, error);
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
        board->labels[color] = cells->seen[old[color] + (gap != 0 && old[color] >= gap)].label;
    }
    cells->seen[gap].count = 0;
    if (cells->is_typed) {
        cells_summarize(cells);
    }
    const uint32_t x = field_open_gap(&board->field, cells->options.closing);
    if (x < cells->width) {
        return place_error(error, cells->bottom[x],
                           "the empty column at x = %u is %s of a filled one (see --columns)", x,
                           rules_closing_names[cells->options.closing]);
    }
    return cells_check_look_alikes(cells, error);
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
