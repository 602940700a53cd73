#include "formats/view/palette.h"

#include <string.h>

#include "base/numbers.h"
#include "formats/board/hues.h"

enum { LETTERS = 26, CUBE_FIRST = 16, CUBE_SIZE = 216, BLACK_INK = 16, WHITE_INK = 231 };

/* The nearest in a terminal's 6x6x6 color cube to the colors of page/tiles.js. */
static const uint8_t best_shades[] = {25, 227, 166, 74, 35,  214, 175, 188,
                                      89, 18,  100, 22, 160, 59,  94};

/* Boards of numbers keep to the first of those, which color-blind readers can tell apart. */
enum { PLAIN_SHADES = 12 };

static bool has_repeats(const uint32_t *values, uint32_t colors) {
    bool is_taken[UINT8_MAX + 1] = {true}; /* 0 stands for no value */
    for (uint32_t color = 1; color <= colors; color++) {
        if (is_taken[values[color]]) {
            return true;
        }
        is_taken[values[color]] = true;
    }
    return false;
}

/* A file's own letters and hues are kept only if every color has one that no other has. */
void palette_init(Palette *palette, const Board *board) {
    const uint32_t colors = board->field.colors;
    uint32_t letters[FIELD_MAX_COLORS + 1] = {0};
    uint32_t shades[FIELD_MAX_COLORS + 1] = {0};
    *palette = (Palette){.names = {"."}, .name_length = colors > LETTERS ? 2 : 1};
    board_numbers(board, MAX(colors, (uint32_t)PLAIN_SHADES), palette->shades);
    for (uint32_t color = 1; color <= colors; color++) {
        const uint32_t label = board->labels[color];
        const Hue hue = hues_of(label);
        letters[color] = board_is_letter(label) ? label - BOARD_LETTER : (uint32_t)hue.letter;
        shades[color] = hue.shade;
    }
    const bool keeps_letters = !has_repeats(letters, colors);
    for (uint32_t color = 1; color <= colors; color++) {
        const uint32_t number = palette->shades[color] - 1;
        char *name = palette->names[color];
        if (!keeps_letters && number >= LETTERS) {
            *name++ = (char)('A' + number / LETTERS - 1);
        }
        *name = (char)(keeps_letters ? letters[color] : 'A' + number % LETTERS);
    }
    if (!has_repeats(shades, colors)) {
        memcpy(palette->shades, shades, sizeof shades);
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
