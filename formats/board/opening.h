/* Spots where a contest board, a Tatham ID or a BGF file begins in a line, as the line comes in. */
#ifndef SAMEBOT_FORMATS_BOARD_OPENING_H
#define SAMEBOT_FORMATS_BOARD_OPENING_H

#include "formats/board/board.h"

/* All zero is the start of a line. */
typedef struct {
    char latest, earlier; /* the last two characters that are not white space or quotes */
    bool in_comment;
} Opening;

/* `c` follows `line`, or is NUL at the end of the input. Returns BOARD_DETECT, or:
 * BOARD_CONTEST if the line ends in the opening bracket, BOARD_TATHAM if it ends in an ID's
 * parameters and any colon, BOARD_BGF if `c` completes the magic. */
BoardFormat opening_push(Opening *opening, const Text *line, char c);

#endif
