#include "formats/board/hues.h"

#include <string.h>

#include "base/ascii.h"
#include "base/numbers.h"
#include "base/utf8.h"

static const struct {
    Hue hue;
    uint32_t emoji[4];     /* a square, a circle, a heart and a diamond */
    const char *norwegian; /* the language of Former */
} hues[] = {
    {{"red", 'R', 13}, {0x1F7E5, 0x1F534, 0x2764}, "rød"},
    {{"green", 'G', 5}, {0x1F7E9, 0x1F7E2, 0x1F49A}, "grønn"},
    {{"blue", 'B', 1}, {0x1F7E6, 0x1F535, 0x1F499, 0x1F537}, "blå"},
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

/* One code point for both cases of a Latin, Greek or Cyrillic letter. */
static uint32_t hues_fold(const char *letter) {
    const uint32_t point = utf8_decode(letter);
    if (point < 0x80 || point == 0x130 || point == 0x131) { /* ASCII, or the Turkish İ or ı */
        return point < 0x80 ? (uint32_t)ascii_upper(*letter) : 'I';
    }
    if ((point >= 0x100 && point < 0x250) || (point >= 0x1E00 && point < 0x1F00)) { /* pairs */
        const bool is_odd = (point > 0x138 && point < 0x149) || (point > 0x178 && point < 0x17F);
        return (point + is_odd) & ~1U;
    }
    const bool is_small = (point >= 0xE0 && point < 0xFF) || (point >= 0x3B1 && point < 0x3CA) ||
                          (point >= 0x430 && point < 0x450);
    return point >= 0x450 && point < 0x460 ? point - 0x50 : point - (is_small ? 0x20 : 0);
}

/* FNV-1a. A letter of Latin-1 counts as its base and its accent, which is how macOS may spell it.
 */
static uint32_t hues_hash(const char *word, size_t length) {
    static const char bases[] = "AAAAAA CEEEEIIII NOOOOO  UUUUY";   /* from U+00C0 on */
    static const char accents[] = "01238: W01280128 301238  01281"; /* '0' is U+0300 */
    uint32_t hash = UINT32_C(0x811C9DC5);
    for (size_t i = 0; i < length && i + utf8_length(word[i]) <= length;
         i += utf8_length(word[i])) {
        uint32_t point = hues_fold(word + i);
        if (point - 0xC0 < strlen(bases) && bases[point - 0xC0] != ' ') {
            hash = (hash ^ (uint8_t)bases[point - 0xC0]) * UINT32_C(0x01000193);
            point = 0x300 + (uint32_t)(accents[point - 0xC0] - '0');
        }
        hash = (hash ^ point) * UINT32_C(0x01000193);
    }
    return hash;
}

uint32_t hues_label_of(const char *word, size_t length) {
    const uint32_t hash = hues_hash(word, length);
    for (uint32_t i = 0; i < 2 * COUNT_OF(hues); i++) {
        const char *known = i % 2 == 0 ? hues[i / 2].hue.word : hues[i / 2].norwegian;
        if (ascii_upper(*known) == ascii_upper(*word) && hues_hash(known, strlen(known)) == hash) {
            return BOARD_WORD + i;
        }
    }
    return BOARD_OTHER_WORD + hash % (UINT32_MAX - BOARD_OTHER_WORD);
}

Hue hues_of(uint32_t label) {
    const uint32_t point = label - BOARD_LETTER;
    for (uint32_t i = 0; label > BOARD_LETTER && i < COUNT_OF(hues); i++) {
        const uint32_t *emoji = hues[i].emoji;
        if ((label - BOARD_WORD) / 2 == i || point == (uint32_t)hues[i].hue.letter ||
            point == emoji[0] || point == emoji[1] || point == emoji[2] || point == emoji[3]) {
            return hues[i].hue;
        }
    }
    return (Hue){0};
}
