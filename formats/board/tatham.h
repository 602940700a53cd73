/* Simon Tatham's Same Game: its game IDs, `5x5c3s2:2,1,2,...`, and its save files. */
#ifndef SAMEBOT_FORMATS_BOARD_TATHAM_H
#define SAMEBOT_FORMATS_BOARD_TATHAM_H

#include "formats/board/cells.h"
#include "game/game.h"

typedef struct {
    uint32_t width, height;
    uint32_t colors;  /* 0 if the ID does not say */
    uint32_t scoring; /* what follows `s` */
    uint32_t label;
    Place label_place;
    bool in_label, after_label;
} Tatham;

/* Looks for parameters such as `5x5c3s2` at the end of the text. Returns their length, or 0. */
size_t tatham_find_parameters(Tatham *tatham, const char *text, size_t length);

/* Checks the parameters and colon that end the line, and gets ready for the next character. */
bool tatham_begin(Tatham *tatham, Cells *cells, const Text *line, Place place, Error *error);

/* Takes one character, or NUL for the end of the input. */
ReaderStatus tatham_push(Tatham *tatham, Cells *cells, char c, Place place, Error *error);
bool tatham_is_in_last_cell(const Tatham *tatham, const Cells *cells);

/* Refuses a board that the real game would. */
bool tatham_check(const Board *board, Error *error);
bool tatham_write(const Board *board, const Rules *rules, Text *text, Error *error);
bool tatham_write_save(const Board *board, const Rules *rules, const Game *game, Text *text,
                       Error *error);

#endif
