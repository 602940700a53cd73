/* The contest's list of rows, bottom row first: `[[1,2,2],[1,3,0]]`. Also as Python prints it. */
#ifndef SAMEBOT_FORMATS_BOARD_CONTEST_H
#define SAMEBOT_FORMATS_BOARD_CONTEST_H

#include "formats/board/row.h"

/* All zero is ready for the opening bracket. */
typedef struct {
    uint32_t depth;
    char closers[2];
    char quote;                    /* the quote that opened the current string, or NUL */
    char item[8 * FIELD_MAX_SIDE]; /* the number or string that is open, with its quote */
    uint32_t length;
    Place item_place;
    bool in_comment;
    bool breaks_in_row, breaks_after_row; /* a line ends in the first row, or just after it */
    bool after_item;                      /* a cell or row has ended, and no comma has followed */
    bool saw_comma; /* NumPy prints no commas, which is fine so long as there are none at all */
    Place first_unsplit; /* where a comma was first left out; line 0 if nowhere */
} ContestParser;

/* Takes one character, or NUL for the end of the input. */
ReaderStatus contest_push(ContestParser *contest, Cells *cells, char c, Place place, Error *error);

bool contest_write(const Board *board, const Rules *rules, Text *text, Error *error);

#endif
