/* sgbust's binary board file. */
#ifndef SAMEBOT_FORMATS_BOARD_BGF_H
#define SAMEBOT_FORMATS_BOARD_BGF_H

#include "formats/board/cells.h"

#define BGF_MAGIC "BGF2"

/* All zero is ready for the byte after the magic. */
typedef struct {
    uint32_t taken;
    uint8_t header[3]; /* width, height, minimum group */
} Bgf;

ReaderStatus bgf_push(Bgf *bgf, Cells *cells, uint8_t byte, Error *error);
bool bgf_cut_short(const Bgf *bgf, Error *error); /* says what is missing; returns false */

bool bgf_write(const Board *board, const Rules *rules, Text *text, Error *error);

#endif
