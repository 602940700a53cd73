/* The colors that a board can name: by a word, by an initial or by an emoji. */
#ifndef SAMEBOT_FORMATS_BOARD_HUES_H
#define SAMEBOT_FORMATS_BOARD_HUES_H

#include <stddef.h>

#include "formats/board/board.h"

typedef struct {
    const char *word;
    char letter;   /* its initial in a drawing; NUL if the label names no hue */
    uint8_t shade; /* in the palette of formats/view/ */
} Hue;

/* The label of any word in UTF-8, whatever its case. */
uint32_t hues_label_of(const char *word, size_t length);

Hue hues_of(uint32_t label);

#endif
