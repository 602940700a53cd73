/* Collects a board's cells row by row for every format, and checks what all formats must obey:
 * the limits, even rows and gravity. */
#ifndef SAMEBOT_FORMATS_BOARD_CELLS_H
#define SAMEBOT_FORMATS_BOARD_CELLS_H

#include "formats/board/token.h"

enum { CELLS_SLOTS = 1024, CELLS_FEW_COLORS = 20 };

/* A color, with the place and spelling of its first block. */
typedef struct {
    uint32_t label, count;
    Place place;
    TokenName name;
} Sighting;

/* All zero is ready for cells_begin. */
typedef struct {
    Board board; /* formats set its rules and notes, and cells_finish its field and labels */
    ReaderOptions options;
    bool bottom_first;
    ZeroMeaning zero_meaning; /* under ZERO_DETECT it is a color until cells_finish decides */
    uint32_t zero;            /* the label 0, or that of a white or black square in its place */
    bool saw_zero_under_block;
    bool is_typed;          /* people write this form by hand, so it may hold slips */
    uint32_t width, height; /* the size of the rows that are complete */
    uint32_t x;             /* the cells so far in the current row */
    uint16_t *colors;       /* by cell, in the file's order; 0 is empty */
    uint32_t label_count;
    Sighting seen[FIELD_MAX_COLORS + 2]; /* by color, with room for a 0 that turns out empty */
    uint16_t slots[CELLS_SLOTS];         /* a hash table of colors by label */
    Place bottom[FIELD_MAX_SIDE];        /* where each column's lowest cell so far stands */
} Cells;

/* Sets the format's own order of rows and meaning of 0, where the options leave them open. */
void cells_begin(Cells *cells, FirstRow first_row, ZeroMeaning zero);

bool cells_add(Cells *cells, uint32_t label, Place place, Error *error);
bool cells_add_token(Cells *cells, const Token *token, Place place, Error *error);
bool cells_end_row(Cells *cells, Place place, Error *error);
bool cells_finish(Cells *cells, Error *error);
void cells_free(Cells *cells);

/* Refuses a size that a header announces, before any cell is read. */
bool cells_check_size(uint32_t width, uint32_t height, Place place, Error *error);

/* Adds to the board's note. */
void cells_note(Cells *cells, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
