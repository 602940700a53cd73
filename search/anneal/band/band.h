/* A band of neighboring columns as a small puzzle of its own, and the kernels that solve it.
 *
 * The rest of a finished game stays as it is. The band sees each side only through that side's
 * nearest column, and through the moves that touch this column: the side's events. A state is the
 * blocks that the band has left and the number of events played on each side. A line that plays
 * all events weaves with the two sides into a legal game, and its value is exact.
 *
 * A column is a word. In "blocks", a bit is a block's place on the original board. In "cells", it
 * is a place after gravity. The result does not depend on the backend. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_BAND_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_BAND_H

#include "base/numbers.h"
#include "field.h"
#include "search/parameters.h"
#include "search/simd/cpu.h"
#include "search/simd/planes.h"

enum {
    BAND_MAX_COLUMNS = 4,
    BAND_TALL_COLUMNS = 3, /* the most in a band that is not low */
    BAND_LOW_ROWS = 16,    /* a band this low is a single word, and is solved fastest */
    BAND_MIDDLE_ROWS = 32, /* and this is two words */
    BAND_MAX_ROWS = 64,
    BAND_MAX_EVENTS = 127, /* on each side */
    BAND_MAX_PARTS = 256,  /* of all events on a side */
    BAND_LAYERS = BAND_MAX_COLUMNS * BAND_MAX_ROWS + 2 * BAND_MAX_EVENTS + 1,
    BAND_MAX_WIDTH = 512,
    BAND_GATHERED = 2,       /* colors whose largest group the rank looks ahead to */
    BAND_MAX_GAIN = 1 << 26, /* of any line, noise aside */
};

/* Values count sixteenths of a point. A point is a hundredth of what one more block adds to a group
 * of the whole second commonest color. Under the standard rules on 15 by 15, that is about one
 * point of the score. */
enum { BAND_POINT = 16 };

typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDES } Side;

/* A column of the original board. */
typedef struct {
    uint64_t planes[KERNEL_MAX_PLANES]; /* a bit of each block's color */
    uint64_t blocks;
    uint32_t weight; /* what each block counts for */
} BandColumn;

/* A side as it stands before one of its events, and that event. After the last event comes one
 * with no cells. */
typedef struct {
    const BandColumn *nearest;
    uint64_t blocks; /* that the nearest column has */
    uint64_t cells;  /* the event's, in that column */
    uint32_t size;   /* of the event, on this side alone */
    uint8_t color, part_count;
    const uint64_t *parts; /* its cells, in the pieces that only the band joins */

    bool is_early; /* the first gathered color's largest group is still to come */

    /* For the rank. The incumbent is the game that is being improved. */
    uint32_t to_come[BAND_GATHERED]; /* the size of the largest event of that color from here on */
    int32_t bias;
    uint64_t most, least; /* blocks that its outer column has while the side waits for this event */
    uint64_t future[BAND_MAX_COLUMNS]; /* the incumbent's blocks in the events from here on */
} BandEvent;

typedef struct {
    uint32_t count;
    BandEvent events[BAND_MAX_EVENTS + 1];
    uint64_t parts[BAND_MAX_PARTS];
} Timeline;

/* Sets of a band's blocks that steer its search. */
typedef enum {
    MASK_HELD,    /* they start no group within the band, since they belong to a side's large one */
    MASK_SECOND,  /* all blocks of the second gathered color */
    MASK_SPARE,   /* all blocks of the colors that are not gathered */
    MASK_JOINING, /* for each gathered color, the blocks that are expected to join its large group
                   */
    BAND_MASKS = MASK_JOINING + BAND_GATHERED,
} BandMask;

/* Shaping penalties, which lead to games that gather the second color after the first. The score
 * alone gives nothing for coming nearer to such a game. */
typedef struct {
    int32_t second; /* for each of its blocks that goes before the first color's largest group */
    int32_t spare;  /* for each block of another color that is still there when that group goes */
    int32_t refund; /* given then, so that the beam compares states on either side of it fairly */
} BandShaping;

/* Values by number of blocks, in the caller's units. */
typedef struct {
    const int32_t *group;       /* 0 below the smallest group */
    const int32_t *color_left;  /* for each color's blocks at the end */
    const int32_t *blocks_left; /* for all blocks at the end; entry 0 is the clearing bonus */
    uint32_t min_group;
} BandValues;

/* One move of a line. Columns keep their places here, also beside an empty one. */
typedef struct {
    uint64_t blocks[BAND_MAX_COLUMNS], cells[BAND_MAX_COLUMNS];
    uint32_t size; /* within the band */
    bool has_event[SIDES];
} BandMove;

typedef struct {
    uint32_t count;
    BandMove moves[BAND_LAYERS];
} BandLine;

typedef struct {
    uint32_t columns, planes;
    const BandColumn *inside[BAND_MAX_COLUMNS]; /* those past the last are empty */
    uint32_t rows;                              /* of the tallest of them, or of a nearest column */
    Closing closing;
    Timeline sides[SIDES];
    uint32_t left_outside[FIELD_MAX_COLORS + 1]; /* that the sides never remove; entry 0 has all */
    BandValues values;

    /* Each possible group's value moves by up to `noise` either way, by a hash of it and `salt`. */
    uint32_t noise;
    uint64_t salt;

    BandShaping shaping;
    int32_t move_price; /* is taken off the value of each move */

    /* The rest steers the beam. If the width cuts nothing, only MASK_HELD changes the result. */
    uint32_t width;               /* the states that a layer expands */
    uint32_t shortlist;           /* the states that are ranked again after gravity */
    const Parameters *parameters; /* for the weights of the rank */
    uint64_t masks[BAND_MASKS][BAND_MAX_COLUMNS];
    uint8_t gathered[BAND_GATHERED]; /* the colors */
    uint32_t settled;                /* so many of its first moves stay as they are */
    const BandLine *incumbent;       /* its states are never cut; NULL in a crossover */
} Band;

static inline uint32_t band_outer_column(const Band *band, Side side) {
    return side == SIDE_LEFT ? 0 : band->columns - 1;
}

/* The size of a line's next move, with its events. `played` counts the events of each side so far,
 * and is brought up to date. */
static inline uint32_t band_move_size(const Band *band, const BandMove *move,
                                      uint32_t played[SIDES]) {
    uint32_t size = move->size;
    for (Side side = SIDE_LEFT; side < SIDES; side++) {
        size += move->has_event[side] ? band->sides[side].events[played[side]++].size : 0;
    }
    return size;
}

/* The blocks that a line leaves in one of the band's columns. */
static inline uint64_t band_line_leaves(const Band *band, const BandLine *line, uint32_t x) {
    uint64_t blocks = band->inside[x]->blocks;
    for (uint32_t i = 0; i < line->count; i++) {
        blocks ^= line->moves[i].blocks[x];
    }
    return blocks;
}

/* The blocks of one color in a column. */
static inline uint64_t band_of_color(const BandColumn *column, uint32_t planes, uint32_t color) {
    uint64_t blocks = column->blocks;
    for (uint32_t p = 0; p < planes; p++) {
        blocks &= (color >> p & 1) != 0 ? column->planes[p] : ~column->planes[p];
    }
    return blocks;
}

/* The color of the lowest of these blocks. */
static inline uint8_t band_color(const BandColumn *column, uint32_t planes, uint64_t blocks) {
    uint32_t color = 0;
    for (uint32_t p = 0; p < planes; p++) {
        color |= (uint32_t)((column->planes[p] & blocks & -blocks) != 0) << p;
    }
    return (uint8_t)color;
}

/* Sizes are the same on every backend, since the memory that is left steers other searches. */
#define BAND_FIXED_BYTES(rows) ((rows) <= BAND_LOW_ROWS ? 256 << 10 : 640 << 10)
#define BAND_STATE_BYTES(rows) ((rows) <= BAND_LOW_ROWS ? 16 : 32)

enum {
    /* With more layers or states, a search of the greatest width gives each layer less room. */
    BAND_USUAL_LAYERS_A_ROW = 6,
    BAND_MAX_STATES = 1 << 18,
};

/* The states that a layer has room for. */
static inline uint32_t band_layer_room(uint32_t width) {
    return 8 * width + 24;
}

/* What a search needs for bands of up to so many rows. */
static inline size_t band_memory(uint32_t rows, uint32_t most_width) {
    const size_t layers = (size_t)MAX(rows, BAND_LOW_ROWS) * BAND_USUAL_LAYERS_A_ROW;
    const size_t states = MIN(layers * band_layer_room(most_width), BAND_MAX_STATES);
    return BAND_FIXED_BYTES(rows) + states * BAND_STATE_BYTES(rows);
}

typedef struct {
    void *memory; /* aligned to 64 */
    size_t bytes; /* from band_memory */
} BandSpace;

typedef struct {
    bool is_found;   /* some line plays all events */
    bool may_go_on;  /* the game may have moves left after it */
    uint32_t states; /* that the search expanded */
    /* What the line's moves after the settled ones are worth, without noise, shaping or price, plus
     * the ending's value for all blocks left and for the band's colors. */
    int32_t value;
} BandResult;

/* Finds the best line that the beam can. */
typedef BandResult BandSolve(const Band *band, BandSpace space, BandLine *line);

BandSolve *band_kernel(Backend backend, bool has_fast_pext, uint32_t rows);

#endif
