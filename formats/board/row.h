/* One line of a grid, split into cells. */
#ifndef SAMEBOT_FORMATS_BOARD_ROW_H
#define SAMEBOT_FORMATS_BOARD_ROW_H

#include "formats/board/cells.h"

#define ROW_LETTER(c) (UINT32_C(1) << ((c) - 'A'))

typedef struct {
    Place end;                       /* just after its last cell */
    uint32_t count;                  /* of cells, valid or not; 0 for a blank line */
    uint32_t kinds[TOKEN_FAULT + 1]; /* how many of them are of each kind */
    uint32_t indent; /* blank fields before the first, as when a spreadsheet starts at column B */
    bool is_padded;  /* blank fields follow the last */
    bool separated;  /* not one cell a character */
    bool has_word;   /* a field of several characters that begins with a letter */
    bool is_ruled;   /* drawn, as `-----`, `+--+--+` or `== End ==` is */
    uint32_t capitals, smalls;        /* the letters among its cells, a bit each */
    Token tokens[FIELD_MAX_SIDE + 1]; /* they point into the line */
} Row;

/* A line of decoded text, without its newline. */
typedef struct {
    const char *text;
    size_t length;
    uint32_t number;
} Line;

/* A line with no separator is one cell a character, unless `single_cell` says that the board is
 * one wide. It stops at the first cell past the limit. */
void row_parse(Row *row, const Line *line, bool single_cell);

bool row_is_separator(char c);

static inline Place row_place(const Row *row, uint32_t x) {
    return (Place){row->end.line, row->tokens[x].column};
}

static inline uint32_t row_names(const Row *row) {
    return row->kinds[TOKEN_NAME] + row->kinds[TOKEN_WORD];
}

#endif
