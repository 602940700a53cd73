/* A board as a file gives it, and the formats that it comes in. */
#ifndef SAMEBOT_FORMATS_BOARD_H
#define SAMEBOT_FORMATS_BOARD_H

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

typedef struct {
    BoardFormat format;
    ZeroMeaning zero;
    HeaderPresence header;
} ReaderOptions;

typedef enum {
    READER_MORE,  /* no whole board yet */
    READER_DONE,  /* the board is whole; feeding on finds later deadline lines */
    READER_ERROR, /* final. It can follow READER_DONE, as on a bad deadline line. */
} ReaderStatus;

/* A label is a number up to BOARD_MAX_LABEL, or BOARD_LETTER plus a capital letter. */
#define BOARD_MAX_LABEL UINT32_C(0x7FFFFFFF)
#define BOARD_LETTER UINT32_C(0x80000000)

typedef struct {
    Field field;                           /* colors numbered as by field_renumber */
    uint32_t labels[FIELD_MAX_COLORS + 1]; /* each color as the file spelled it */
    uint32_t min_group;                    /* 0 unless the file sets it */
    const Preset *preset;                  /* NULL unless the file sets it */
    char note[400];                        /* what the reader assumed, a line each; often empty */
} Board;

/* Takes over the field, whose colors become the labels. */
void board_adopt(Board *board, Field *field);
void board_free(Board *board); /* safe on a zeroed board */

/* Gives each color a number from 1 to `most`, which is at least the count of colors: its label
 * where all labels fit, else its place in their order. Empty is 0. Returns the highest. */
uint32_t board_numbers(const Board *board, uint32_t most, uint32_t numbers[FIELD_MAX_COLORS + 1]);

#endif
