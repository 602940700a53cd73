/* Writes a board in any of its formats. */
#ifndef SAMEBOT_FORMATS_BOARD_WRITER_H
#define SAMEBOT_FORMATS_BOARD_WRITER_H

#include "formats/board/board.h"

/* Appends the board; a text format ends in a newline, and `contest` is one line. BGF records the
 * rules' minimum group, and a Tatham ID the nearer of its two scorings. False if the board does
 * not fit the format, or with is_failure if memory ran out. */
bool board_write(const Board *board, const Rules *rules, BoardFormat format, Text *text,
                 Error *error);

#endif
