/* What a column is worth to `sweep`, as a sum over its blocks of what lies around each. */
#ifndef SAMEBOT_SEARCH_SWEEP_TERMS_H
#define SAMEBOT_SEARCH_SWEEP_TERMS_H

#include "search/sweep/play.h"

enum { TERMS_MAX_ROWS = 144 };

/* The first color is gathered next and the second after it. All others are spare.
 *
 * At 0.1 s `auto` loses 14% without LONE and 4% without FAR (100x100x8); 25% without LOOSE, 6%
 * without LOST or SECOND_GONE (100x100x2); and 3% without ABOVE (8x60x4) or ROUGH (10x200x6).
 * SQUARE, BESIDE and REMOTE are worth 0.5% to 1% on large boards, and EXPOSED about 2% on 10x200x5.
 */
typedef enum {
    /* For each block. Those that can apply to one block must sum to less than 128 in size. */
    TERM_LONE,    /* spare, with no neighbor of its color */
    TERM_FAR,     /* and none diagonally, or two above or below */
    TERM_REMOTE,  /* and none two up or down in the next columns */
    TERM_EXPOSED, /* spare, for each side on which there is no block */
    TERM_BESIDE,  /* of the first color, with another to its right */
    TERM_ABOVE,   /* with another above it */
    TERM_SQUARE,  /* the corner of a square of them */
    BLOCK_TERMS,
    /* For the window as a whole. */
    TERM_SPARE_GONE = BLOCK_TERMS, /* each spare block removed */
    TERM_SECOND_GONE,              /* each block of the second color removed */
    TERM_ROUGH, /* each block of difference in height between neighboring columns */
    TERM_LOOSE, /* each block of the first color outside its main cluster */
    TERM_LOST,  /* and walled in */
    SWEEP_TERMS,
} SweepTerm;

typedef struct {
    int32_t of[SWEEP_TERMS];
} SweepWeights;

/* Every value is repeated in each lane, ready for vector code. */
typedef struct {
    uint8_t weights[BLOCK_TERMS][SWEEP_LANES];
    uint8_t first[SWEEP_LANES], second[SWEEP_LANES];
    uint8_t counted[TERMS_MAX_ROWS]; /* all ones in the rows that count */
} TermLanes;

/* A color may be 0, for none. Only the lowest `rows` rows will count. */
void terms_prepare(TermLanes *lanes, const SweepWeights *weights, uint8_t first, uint8_t second,
                   uint32_t rows);

/* Reads from 2 cells below each column to 2 above `height` rounded up to SWEEP_LANES. */
int32_t terms_of_column(const TermLanes *lanes, const uint8_t *left, const uint8_t *column,
                        const uint8_t *right, uint32_t height);

#endif
