/* How each color of a board looks, the same in the terminal and in the replay page. */
#ifndef SAMEBOT_FORMATS_VIEW_PALETTE_H
#define SAMEBOT_FORMATS_VIEW_PALETTE_H

#include "formats/board/board.h"

/* Each array is indexed by a field's color. */
typedef struct {
    uint32_t shades[FIELD_MAX_COLORS + 1]; /* from 1, following the file's labels */
    char names[FIELD_MAX_COLORS + 1][3];   /* A to Z, then AA; or the file's own letters */
    uint32_t name_length;                  /* of the longest */
} Palette;

void palette_init(Palette *palette, const Board *board);

/* Appends the terminal escape for a block of this color: a background, and ink that shows on it. */
void palette_add_escape(Text *text, const Palette *palette, uint8_t color);

#endif
