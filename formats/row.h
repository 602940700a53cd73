/* One line of a grid, split into cells. */
#ifndef SAMEBOT_FORMATS_ROW_H
#define SAMEBOT_FORMATS_ROW_H

#include "formats/cells.h"
#include "formats/decoder.h"

#define ROW_LETTER(c) (UINT32_C(1) << ((c) - 'A'))

typedef struct {
    Place end;        /* just after its last cell */
    uint32_t count;   /* of cells, valid or not; 0 for a blank line */
    uint32_t valid;   /* how many of them are colors or empty */
    uint32_t indent;  /* blank fields before the first, as when a spreadsheet starts at column B */
    uint32_t padding; /* commas and tabs after the last */
    uint32_t empties, names; /* cells that are empty, and that are a color's word or an emoji */
    bool is_id;              /* the parameters of a Tatham ID, and nothing else */
    bool separated;          /* not one cell a character */
    bool has_word;           /* a field of several characters, with a letter among them */
    bool has_digit;
    bool has_long_number;
    uint32_t capitals, smalls; /* the letters among its cells, a bit each */
    uint32_t labels[FIELD_MAX_SIDE], columns[FIELD_MAX_SIDE];
} Row;

/* A line of decoded text, without its newline. */
typedef struct {
    const char *text;
    size_t length;
    uint32_t number;
    const Decoder *decoder;
} Line;

/* Fills in every count even if the line is no row; the error is then its first fault. A line with
 * no separator is one cell a character, unless `single_cell` says that the board is one wide. */
bool row_parse(Row *row, const Line *line, bool single_cell, Error *error);

bool row_is_separator(char c);

#endif
