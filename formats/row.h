/* One line of a grid, split into cells. */
#ifndef SAMEBOT_FORMATS_ROW_H
#define SAMEBOT_FORMATS_ROW_H

#include "formats/cells.h"

typedef struct {
    Place end;       /* just after its last cell */
    uint32_t count;  /* of cells, valid or not; 0 for a blank line */
    uint32_t valid;  /* how many of them are colors or empty */
    uint32_t indent; /* blank fields before the first, as when a spreadsheet starts at column B */
    bool separated;  /* not one cell a character */
    bool has_word;   /* a field of several characters, with a letter among them */
    bool has_digit;
    bool has_long_number;
    uint32_t capitals, smalls; /* the letters among its cells, a bit each */
    uint32_t labels[FIELD_MAX_SIDE], columns[FIELD_MAX_SIDE];
} Row;

/* Fills in every count even if the line is no row; the error is then its first fault. A line with
 * no separator is one cell a character, unless `single_cell` says that the board is one wide. */
bool row_parse(Row *row, const char *text, size_t length, uint32_t line, bool single_cell,
               Error *error);

bool row_is_separator(char c);

/* Which of the lines before a board are titles. A wrong guess either way loses or gains a row, so
 * each asks for several signs. */
bool row_may_be_header(const Row *row);                /* two or three numbers */
bool row_is_word(const Row *row);                      /* `Puzzle` rather than `rrgb` */
bool row_is_title_of(const Row *row, const Row *next); /* both could be rows */
bool row_is_damaged(const Row *row);                   /* it failed to parse, but is mostly cells */
bool row_is_stranger(const Row *row, uint32_t other_letters); /* has letters all its own */

#endif
