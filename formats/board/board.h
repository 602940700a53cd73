/* A board as a file gives it, and the formats that it comes in. */
#ifndef SAMEBOT_FORMATS_BOARD_BOARD_H
#define SAMEBOT_FORMATS_BOARD_BOARD_H

#include "base/text.h"
#include "game/rules.h"

typedef enum {
    BOARD_CONTEST,
    BOARD_GRID,
    BOARD_BGF,
    BOARD_TATHAM,
    BOARD_DETECT, /* for reading only */
} BoardFormat;

extern const char *const board_format_names[]; /* by BoardFormat; NULL at BOARD_DETECT */

typedef enum { ZERO_DETECT, ZERO_COLOR, ZERO_EMPTY } ZeroMeaning;
typedef enum { HEADER_DETECT, HEADER_YES, HEADER_NO } HeaderPresence;
typedef enum { FIRST_ROW_USUAL, FIRST_ROW_TOP, FIRST_ROW_BOTTOM } FirstRow;

typedef struct {
    BoardFormat format;
    ZeroMeaning zero;
    HeaderPresence header;
    FirstRow first_row;
    uint32_t skipped;      /* boards of the input before the one that is wanted */
    bool takes_all;        /* the later ones are wanted too */
    bool counts_from_0;    /* 0 is a color in a grid of numbers, as on CodinGame */
    Closing closing;       /* decides where a column may be empty */
    uint32_t screen_width; /* the board width of a game that people copy from its screen, or 0 */
} ReaderOptions;

typedef enum {
    READER_MORE,  /* no whole board yet */
    READER_DONE,  /* the board is whole; feeding on finds later deadline lines */
    READER_ERROR, /* final; it can follow READER_DONE, as on a bad deadline line */
} ReaderStatus;

/* A label is a number up to BOARD_MAX_LABEL, BOARD_LETTER plus the code point of a capital letter
 * or of a symbol, BOARD_WORD plus the number of a word in hues.c, or BOARD_OTHER_WORD plus the hash
 * of any other. */
#define BOARD_MAX_LABEL UINT32_C(0x7FFFFFFF)
#define BOARD_LETTER UINT32_C(0x80000000)
#define BOARD_WORD UINT32_C(0x80200000)
#define BOARD_OTHER_WORD UINT32_C(0x80200100)

static inline bool board_is_letter(uint32_t label) {
    return label >= BOARD_LETTER + 'A' && label <= BOARD_LETTER + 'Z';
}

typedef struct {
    Field field;                           /* colors numbered as by field_renumber */
    uint32_t labels[FIELD_MAX_COLORS + 1]; /* each color as the file spelled it */
    uint32_t min_group;                    /* 0 unless the file sets it */
    const Preset *preset;                  /* NULL unless the file sets it */
    char note[600];                        /* what the reader assumed, a line each; often empty */
    char summary[160]; /* the size and colors of a board that a person may have typed, or empty */
} Board;

/* Takes over the field, whose colors become the labels. */
void board_adopt(Board *board, Field *field);
void board_free(Board *board); /* safe on a zeroed board */

/* Gives each color a number from 1 to `most`, which is at least the count of colors: its label
 * where all labels fit, else its place in their order. Empty is 0. Returns the highest. */
uint32_t board_numbers(const Board *board, uint32_t most, uint32_t numbers[FIELD_MAX_COLORS + 1]);

#endif
