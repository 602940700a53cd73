#include "formats/hues.h"

#include <string.h>
#include <strings.h>

#include "base/numbers.h"

static const struct {
    Hue hue;
    uint32_t emoji[3]; /* a square, a circle and a heart */
} hues[] = {
    {{"red", 'R', 13}, {0x1F7E5, 0x1F534, 0x2764}},
    {{"green", 'G', 5}, {0x1F7E9, 0x1F7E2, 0x1F49A}},
    {{"blue", 'B', 1}, {0x1F7E6, 0x1F535, 0x1F499}},
    {{"yellow", 'Y', 2}, {0x1F7E8, 0x1F7E1, 0x1F49B}},
    {{"orange", 'O', 6}, {0x1F7E7, 0x1F7E0, 0x1F9E1}},
    {{"purple", 'P', 9}, {0x1F7EA, 0x1F7E3, 0x1F49C}},
    {{"pink", 'P', 7}, {0x1FA77}},
    {{"magenta", 'M', 7}, {0}},
    {{"cyan", 'C', 4}, {0x1FA75}},
    {{"violet", 'V', 9}, {0}},
    {{"indigo", 'I', 10}, {0}},
    {{"white", 'W', 8}, {0x2B1C, 0x26AA, 0x1F90D}},
    {{"black", 'K', 14}, {0x2B1B, 0x26AB, 0x1F5A4}},
    {{"brown", 'N', 15}, {0x1F7EB, 0x1F7E4, 0x1F90E}},
    {{"gray", 'A', 0}, {0}},
    {{"grey", 'A', 0}, {0}},
    {{"teal", 'T', 12}, {0}},
    {{"lime", 'L', 11}, {0}},
    {{"circle", 'C', 0}, {0}},
    {{"square", 'S', 0}, {0}},
    {{"diamond", 'D', 0}, {0}},
    {{"triangle", 'T', 0}, {0}},
    {{"arrow", 'A', 0}, {0}},
    {{"star", 'S', 0}, {0}},
    {{"heart", 'H', 0}, {0}},
};

uint32_t hues_label_of(const char *word, size_t length) {
    for (uint32_t i = 0; i < COUNT_OF(hues); i++) {
        if (strlen(hues[i].hue.word) == length &&
            strncasecmp(hues[i].hue.word, word, length) == 0) {
            return BOARD_WORD + i;
        }
    }
    return 0;
}

Hue hues_of(uint32_t label) {
    const uint32_t point = label - BOARD_LETTER;
    for (uint32_t i = 0; label > BOARD_LETTER && i < COUNT_OF(hues); i++) {
        const uint32_t *emoji = hues[i].emoji;
        if (label == BOARD_WORD + i || point == (uint32_t)hues[i].hue.letter || point == emoji[0] ||
            point == emoji[1] || point == emoji[2]) {
            return hues[i].hue;
        }
    }
    return (Hue){0};
}
