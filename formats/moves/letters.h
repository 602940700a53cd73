/* sgbust's solution strings: each move is the number of its group, counted row by row from the top
 * left and spelled as a spreadsheet column. */
#ifndef SAMEBOT_FORMATS_MOVES_LETTERS_H
#define SAMEBOT_FORMATS_MOVES_LETTERS_H

#include "formats/moves/moves.h"

enum { LETTERS_MAX_SIDE = 64 };

bool letters_check(const Field *field, Error *error); /* refuses a board that is too large */

/* Appends a legal game, with no newline. False when memory runs out. */
bool letters_write(const Field *field, const Rules *rules, const Game *game, Text *text);

/* Returns how many characters at the start of the text are whole moves. */
size_t letters_span(const char *text, size_t length);

/* Appends those moves to the game, up to the first that names no group. */
MovesVerdict letters_read(const char *text, size_t length, const Field *field, const Rules *rules,
                          Game *game, Error *error);

#endif
