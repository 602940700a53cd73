#include "formats/hues.h"

#include <string.h>
#include <strings.h>

#include "base/numbers.h"

static const struct {
    Hue hue;
    uint32_t emoji[4];     /* a square, a circle, a heart and a diamond */
    const char *norwegian; /* the language of Former; as decoder.h spells it */
} hues[] = {
    {{"red", 'R', 13}, {0x1F7E5, 0x1F534, 0x2764}, "r\200d"},
    {{"green", 'G', 5}, {0x1F7E9, 0x1F7E2, 0x1F49A}, "gr\200nn"},
    {{"blue", 'B', 1}, {0x1F7E6, 0x1F535, 0x1F499, 0x1F537}, "bl\200"},
    {{"yellow", 'Y', 2}, {0x1F7E8, 0x1F7E1, 0x1F49B}, "gul"},
    {{"orange", 'O', 6}, {0x1F7E7, 0x1F7E0, 0x1F9E1, 0x1F536}, "oransje"},
    {{"purple", 'P', 9}, {0x1F7EA, 0x1F7E3, 0x1F49C}, "lilla"},
    {{"pink", 'P', 7}, {0x1FA77}, "rosa"},
    {{"magenta", 'M', 7}, {0}, ""},
    {{"cyan", 'C', 4}, {0x1FA75}, ""},
    {{"violet", 'V', 9}, {0}, ""},
    {{"indigo", 'I', 10}, {0}, ""},
    {{"white", 'W', 8}, {0x2B1C, 0x26AA, 0x1F90D}, ""},
    {{"black", 'K', 14}, {0x2B1B, 0x26AB, 0x1F5A4}, ""},
    {{"brown", 'N', 15}, {0x1F7EB, 0x1F7E4, 0x1F90E}, ""},
    {{"gray", 'A', 0}, {0}, ""},
    {{"grey", 'A', 0}, {0}, ""},
    {{"teal", 'T', 12}, {0}, ""},
    {{"lime", 'L', 11}, {0}, ""},
    {{"circle", 'C', 0}, {0}, "sirkel"},
    {{"square", 'S', 0}, {0}, "firkant"},
    {{"diamond", 'D', 0}, {0}, "diamant"},
    {{"triangle", 'T', 0}, {0}, "trekant"},
    {{"arrow", 'A', 0}, {0}, "pil"},
    {{"star", 'S', 0}, {0}, ""},
    {{"heart", 'H', 0}, {0}, ""},
};

static bool hues_is_word(const char *known, const char *word, size_t length) {
    return strlen(known) == length && strncasecmp(known, word, length) == 0;
}

uint32_t hues_label_of(const char *word, size_t length) {
    for (uint32_t i = 0; i < COUNT_OF(hues); i++) {
        if (length > 0 && (hues_is_word(hues[i].hue.word, word, length) ||
                           hues_is_word(hues[i].norwegian, word, length))) {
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
            point == emoji[1] || point == emoji[2] || point == emoji[3]) {
            return hues[i].hue;
        }
    }
    return (Hue){0};
}
