#include "formats/row.h"

#include <strings.h>

#include "base/ascii.h"
#include "formats/hues.h"
#include "formats/tatham.h"

/* A row in the making. Only its first fault is put into words. */
typedef struct {
    Row *row;
    const Line *line;
    bool ok;
    Error *error;
} RowParser;

static bool row_is_hard_separator(char c) {
    return c == ',' || c == ';' || c == '|';
}

/* Quotes never hold anything but cells, so they count as white space. */
bool row_is_separator(char c) {
    return c == ' ' || c == '\t' || row_is_hard_separator(c) || c == '"' || c == '\'';
}

static Place row_place(const RowParser *parser, const char *at) {
    return (Place){parser->row->end.line, (uint32_t)(at - parser->line->text) + 1};
}

static bool row_first_fault(RowParser *parser) {
    const bool is_first = parser->ok;
    parser->ok = false;
    return is_first;
}

static const char *row_skip_digits(const char *at, const char *end) {
    while (at < end && ascii_is_digit(*at)) {
        at++;
    }
    return at;
}

/* Reads what follows a number's whole part: `.0`, or `.2000e+01` as NumPy saves it. */
static const char *row_read_fraction(const char *at, const char *end, uint32_t *label) {
    const char *digit = at + (*at == '.');
    const char *digits_end = row_skip_digits(digit, end);
    const bool has_exponent = end - digits_end == 4 && ascii_upper(digits_end[0]) == 'E' &&
                              digits_end[1] == '+' && digits_end[2] == '0' &&
                              ascii_is_digit(digits_end[3]);
    for (int shift = has_exponent ? digits_end[3] - '0' : 0; shift > 0; shift--) {
        if (!cells_add_digit(label, (char)(digit < digits_end ? *digit++ : '0'))) {
            return NULL;
        }
    }
    while (digit < digits_end && *digit == '0') {
        digit++;
    }
    return has_exponent && digit == digits_end ? end : digit;
}

/* Reads a whole number or -1. Returns where it stops making sense, or NULL if it is too large. */
static const char *row_read_number(const char *start, const char *end, uint32_t *label) {
    const bool negative = *start == '-';
    const char *at = start + negative;
    for (*label = 0; at < end && ascii_is_digit(*at); at++) {
        if (!cells_add_digit(label, *at)) {
            return NULL;
        }
    }
    if (at == start + negative) {
        return start;
    }
    at = at < end ? row_read_fraction(at, end, label) : at;
    if (negative) {
        at = *label == 1 ? at : start;
        *label = CELLS_EMPTY;
    }
    return at;
}

static void row_refuse_cell(const RowParser *parser, const char *at, const char *stop) {
    const Place place = row_place(parser, at);
    if (stop == NULL) {
        cells_label_too_large(place, parser->error);
    } else if (*at == '-' && ascii_is_digit(at[1])) {
        place_error(parser->error, place, "a color cannot be negative; an empty cell is . or -1");
    } else if (stop != at && ascii_is_digit(*stop)) {
        place_error(parser->error, place, "a color must be a whole number");
    } else if (stop != at || ascii_is_letter(*at) || *at == '.') {
        place_error(parser->error, place,
                    "a cell is a number, one letter or '.', an emoji or a color's name");
    } else {
        place_unexpected(parser->error, place, "a number, a letter or '.'", *at);
    }
}

static bool row_read_label(RowParser *parser, const char *at, const char *end, uint32_t *label) {
    Row *row = parser->row;
    if (end - at == 1 && ascii_is_letter(*at)) {
        *(ascii_is_upper(*at) ? &row->capitals : &row->smalls) |= ROW_LETTER(ascii_upper(*at));
        *label = BOARD_LETTER + (uint32_t)ascii_upper(*at);
        return true;
    }
    if ((end - at == 1 && ascii_is_one_of(*at, ".-_")) ||
        (end - at == 5 && strncasecmp(at, "empty", 5) == 0)) {
        *label = CELLS_EMPTY;
        return true;
    }
    const uint32_t symbol = end - at == 1 ? decoder_symbol(parser->line->decoder, *at) : 0;
    *label = ascii_is_letter(*at) ? hues_label_of(at, (size_t)(end - at)) : 0;
    if (symbol != 0 || *label != 0) {
        *label = symbol != 0 ? BOARD_LETTER + symbol : *label;
        row->names++;
        return true;
    }
    const char *stop = row_read_number(at, end, label);
    row->has_digit |= stop != at || *at == '-';
    if (stop == end) {
        row->has_long_number |= end - at > (*label == CELLS_EMPTY ? 2 : 1);
        return true;
    }
    for (const char *c = at; c < end && end - at > 1 && !row->has_word; c++) {
        row->has_word = ascii_is_letter(*c) || (unsigned char)*c > 0x7F;
    }
    if (row_first_fault(parser)) {
        row_refuse_cell(parser, at, stop);
    }
    return false;
}

static void row_add_cell(RowParser *parser, const char *at, const char *end) {
    Row *row = parser->row;
    uint32_t label = 0;
    row->valid += row_read_label(parser, at, end, &label);
    row->empties += label == CELLS_EMPTY;
    if (row->count < FIELD_MAX_SIDE) {
        row->labels[row->count] = label;
        row->columns[row->count] = row_place(parser, at).column;
    } else if (row_first_fault(parser)) {
        cells_check_size(row->count + 1, 1, row_place(parser, at), parser->error);
    }
    row->count++;
    row->end = row_place(parser, end);
}

/* A spreadsheet's #N/A or #VALUE! stands where a cell should, and is no comment. */
static bool row_is_comment(const char *at, const char *end) {
    const char *stop = at + 1;
    while (stop < end && ascii_is_upper(*stop)) {
        stop++;
    }
    return stop == at + 1 || stop == end || !ascii_is_one_of(*stop, "/!?");
}

/* Skips to the next field and counts the commas on the way. A comment ends the line. */
static const char *row_skip_separators(const char *at, const char *end, uint32_t *commas) {
    for (*commas = 0; at < end && row_is_separator(*at); at++) {
        *commas += row_is_hard_separator(*at);
    }
    return at < end && *at == '#' && row_is_comment(at, end) ? end : at;
}

static const char *row_field_end(const char *at, const char *end) {
    while (at < end && !row_is_separator(*at)) {
        at++;
    }
    return at;
}

bool row_parse(Row *row, const Line *line, bool single_cell, Error *error) {
    const char *text = line->text;
    const size_t length = line->length;
    memset(row, 0, offsetof(Row, labels));
    row->end = (Place){line->number, 1};
    RowParser parser = {row, line, true, error};
    const bool is_fence = length >= 3 && memcmp(text, "```", 3) == 0; /* pasted from Markdown */
    const char *end = is_fence ? text : text + length;
    const char *at = row_skip_separators(text, end, &row->indent);
    const char *stop = row_field_end(at, end);
    uint32_t commas = 0;
    row->separated = row_skip_separators(stop, end, &commas) != end || single_cell ||
                     (stop - at == 2 && at[0] == '-' && at[1] == '1');
    Tatham id;
    row->is_id = !row->separated && stop > at &&
                 tatham_find_parameters(&id, at, (size_t)(stop - at)) == (size_t)(stop - at);
    for (; !row->separated && at < stop && row->count <= FIELD_MAX_SIDE; at++) {
        row_add_cell(&parser, at, at + 1);
    }
    while (row->separated && at < end && row->count <= FIELD_MAX_SIDE) {
        stop = row_field_end(at, end);
        row_add_cell(&parser, at, stop);
        at = row_skip_separators(stop, end, &commas);
        if (commas > 1 && at < end && row_first_fault(&parser)) {
            place_error(error, row->end, "a field is blank; write an empty cell as . or -1");
        }
    }
    for (; stop < end && row_is_separator(*stop); stop++) {
        row->padding += row_is_hard_separator(*stop) || *stop == '\t';
    }
    return parser.ok;
}
