/* Spots where a contest board, a Tatham ID or a BGF file begins in a line, as the line comes in. */
#ifndef SAMEBOT_FORMATS_OPENING_H
#define SAMEBOT_FORMATS_OPENING_H

#include "formats/board.h"
#include "formats/place.h"

/* All zero is the start of a line. */
typedef struct {
    char latest, earlier; /* the last two characters that are not white space or quotes */
    bool in_comment;
    bool is_refused; /* a form that is known, but holds no board; the error says so */
} Opening;

/* `c` at `place` follows `line`, or is NUL at the end of the input. Returns BOARD_DETECT, or:
 * BOARD_CONTEST if the line ends in the opening bracket, BOARD_TATHAM if it ends in the ID's colon,
 * BOARD_BGF if `c` completes the magic. */
BoardFormat opening_push(Opening *opening, const Text *line, char c, Place place, Error *error);

/* True if the line ends where a JSON string of a board is about to open: `"testIn": `. */
bool opening_is_member(const Text *line);

#endif
