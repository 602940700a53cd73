#include "formats/view/palette.h"

#include "base/numbers.h"

enum { LETTERS = 26, CUBE_FIRST = 16, CUBE_SIZE = 216, BLACK_INK = 16, WHITE_INK = 231 };

/* The nearest in a terminal's 6x6x6 color cube to the colors of page/tiles.js. */
static const uint8_t best_shades[] = {25, 227, 166, 74, 35, 214, 175, 188, 89, 18, 100, 22};

static void name_color(char name[3], uint32_t label, uint32_t shade) {
    if (label & BOARD_LETTER) {
        name[0] = (char)(label - BOARD_LETTER);
    } else if (shade <= LETTERS) {
        name[0] = (char)('A' + shade - 1);
    } else {
        name[0] = (char)('A' + (shade - 1) / LETTERS - 1);
        name[1] = (char)('A' + (shade - 1) % LETTERS);
    }
}

void palette_init(Palette *palette, const Board *board) {
    const uint32_t colors = board->field.colors;
    uint32_t letters = 0;
    *palette = (Palette){.names = {"."}, .name_length = colors > LETTERS ? 2 : 1};
    board_numbers(board, MAX(colors, (uint32_t)COUNT_OF(best_shades)), palette->shades);
    for (uint32_t color = 1; color <= colors; color++) {
        letters += (board->labels[color] & BOARD_LETTER) != 0;
    }
    for (uint32_t color = 1; color <= colors; color++) {
        /* Among digits, a file's own letter could be the one that a digit gets. */
        const uint32_t label = letters == colors ? board->labels[color] : 0;
        name_color(palette->names[color], label, palette->shades[color]);
    }
}

void palette_add_escape(Text *text, const Palette *palette, uint8_t color) {
    const uint32_t shade = palette->shades[color];
    /* 47 is coprime to the cube's size, and steps in red, green and blue at once. */
    const uint32_t place = shade <= COUNT_OF(best_shades)
                               ? (uint32_t)best_shades[shade - 1] - CUBE_FIRST
                               : shade * 47 % CUBE_SIZE;
    const uint32_t brightness = 3 * (place / 36) + 6 * (place / 6 % 6) + place % 6;
    text_printf(text, "\033[0;38;5;%d;48;5;%um", brightness >= 18 ? BLACK_INK : WHITE_INK,
                CUBE_FIRST + place);
}
