/* A band of neighboring columns as a small puzzle of its own, and the kernels that solve it.
 *
 * The rest of a finished game stays as it is. The band sees each side only through that side's
 * nearest column, and through the moves that touch this column: the side's events. A state is the
 * blocks that the band has left and the number of events played on each side. A line that plays
 * all events weaves with the two sides into a legal game, and its value is exact.
 *
 * A word holds the band, 16 bits to a column. In "blocks", a bit is a block's place on the
 * original board. In "cells", it is a place after gravity. Both kernels give identical results. */
#ifndef SAMEBOT_KERNELS_BAND_H
#define SAMEBOT_KERNELS_BAND_H

#include "kernels/kernel.h"

enum {
    BAND_MAX_COLUMNS = 3,
    BAND_ROWS = 16,
    BAND_PLANES = 3,
    BAND_COLORS = 1 << BAND_PLANES, /* with 0 for an empty cell */
    BAND_MAX_EVENTS = 63,           /* on each side */
    BAND_MAX_PARTS = BAND_ROWS / 2,
    BAND_LAYERS = BAND_MAX_COLUMNS * BAND_ROWS + 2 * BAND_MAX_EVENTS + 1,
    BAND_MAX_WIDTH = 512,
    BAND_GATHERED = 2,       /* colors whose largest group the rank looks ahead to */
    BAND_TIMES = 32,         /* see band_times */
    BAND_MAX_GAIN = 1 << 26, /* of any line, noise aside */
};

typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDES } Side;

#define BAND_BLOCKS UINT64_C(0xFFFFFFFFFFFF)
#define BAND_EACH_COLUMN UINT64_C(0x100010001)

/* The set bits of one column's mask. */
static inline uint8_t band_count_rows(uint32_t rows) {
    rows -= rows >> 1 & 0x5555;
    rows = (rows & 0x3333) + (rows >> 2 & 0x3333);
    return (uint8_t)(((rows + (rows >> 4)) & 0x0F0F) * 0x101 >> 8);
}

/* A state's key is its blocks, plus this for each event played on a side. */
static inline uint64_t band_event_key(Side side) {
    return UINT64_C(1) << (48 + 8 * side);
}

static inline uint32_t band_events_played(uint64_t key, Side side) {
    return (uint8_t)(key >> (48 + 8 * side));
}

/* The game that is being improved, the incumbent, takes the band's blocks at times 0, 1, 2 and so
 * on. A part of a state is summed up by the times of the moves that it has played and of those
 * that it has not. These words combine by `or`. */
static inline uint64_t band_times(uint32_t played, uint32_t unplayed) {
    return played | (uint64_t)unplayed << BAND_TIMES;
}

/* A side as it stands before one of its events, and that event. After the last event comes one
 * with no cells. Masks of the nearest column are repeated in each of the band's columns. */
typedef struct {
    uint64_t planes[BAND_PLANES]; /* the colors of the nearest column */
    uint64_t cells;               /* the event's, in that column */
    uint64_t first_part;
    uint32_t size; /* of the event, on this side alone */
    uint8_t color, part_count;
    uint16_t parts[BAND_MAX_PARTS]; /* its cells, in the pieces that only the band joins */

    /* For the rank. */
    uint32_t to_come[BAND_GATHERED]; /* the size of the largest event of that color from here on */
    int32_t bias;
    uint64_t future; /* the blocks that the incumbent gives to the events from here on */
    uint64_t times;
} BandEvent;

typedef struct {
    BandEvent events[BAND_MAX_EVENTS + 1];
    uint32_t count;
} Timeline;

/* What a state's rank gains or loses, beside its value so far. See band_rank.h. */
typedef struct {
    int32_t stolen, columns, edge;
    int32_t pair, lone, low, outer, gap, lone_second;
    int32_t window; /* states further than this behind a layer's best are dropped */
} BandWeights;

/* Values by number of blocks, in the caller's units. */
typedef struct {
    const int32_t *group;       /* 0 below the smallest group */
    const int32_t *color_left;  /* for each color's blocks at the end */
    const int32_t *blocks_left; /* for all blocks at the end; entry 0 is the clearing bonus */
    uint32_t min_group;
} BandValues;

static inline int32_t band_ending(const BandValues *values, const uint32_t left[BAND_COLORS]) {
    int32_t value = 0;
    uint32_t blocks = 0;
    for (uint32_t color = 1; color < BAND_COLORS; color++) {
        value += values->color_left[left[color]];
        blocks += left[color];
    }
    return value + values->blocks_left[blocks];
}

typedef struct {
    uint32_t columns;
    uint64_t planes[BAND_PLANES];
    uint64_t of_color[BAND_COLORS]; /* entry 0 has all blocks */
    Timeline sides[SIDES];
    uint32_t left_outside[BAND_COLORS]; /* blocks that the sides never remove */
    BandValues values;

    /* Each possible group's value moves by up to `noise` either way, by a hash of it and `salt`. */
    uint32_t noise;
    uint64_t salt;

    /* What steers the beam. With a width that cuts nothing, only `held` changes the result. */
    uint32_t width, shortlist; /* states that a layer expands; that it looks at after gravity */
    BandWeights weights;
    uint64_t held;                   /* blocks that start no group within the band */
    uint64_t hoped[BAND_GATHERED];   /* blocks that are expected to join the largest groups */
    uint64_t second;                 /* all blocks of the second of those colors */
    uint64_t spare;                  /* blocks of the other colors */
    uint64_t incumbent[BAND_LAYERS]; /* the key of its state in each layer, which is never cut */
    uint8_t time_of[BAND_MAX_COLUMNS * BAND_ROWS];
} Band;

/* One move of a line. Columns keep their places here, also beside an empty one. */
typedef struct {
    uint64_t blocks, cells;
    uint64_t planes[BAND_PLANES]; /* the band after the move, by cells */
    bool has_event[SIDES];
} BandMove;

typedef struct {
    BandMove moves[BAND_LAYERS];
    uint32_t count;
    int32_t value;   /* of its moves and the ending, with noise */
    bool has_pair;   /* blocks of one color still touch at its end, so the game may go on */
    uint32_t states; /* that the search expanded, whether or not it found a line */
} BandLine;

enum {
    BAND_FIXED_BYTES = 184 << 10,
    BAND_STATE_BYTES = 16,
    BAND_USUAL_LAYERS = 96, /* with more, a search of the greatest width gives each less room */
};

/* The states that a layer has room for. */
static inline uint32_t band_layer_room(uint32_t width) {
    return 8 * width + 24;
}

/* It is the same for both kernels, since the memory that is left steers other searches. */
static inline size_t band_memory(uint32_t most_width) {
    return BAND_FIXED_BYTES +
           (size_t)band_layer_room(most_width) * BAND_USUAL_LAYERS * BAND_STATE_BYTES;
}

typedef struct {
    /* Finds the best line that the beam can. False if none plays all events. `memory` has
     * band_memory(most_width) bytes, aligned to 64; the first BAND_FIXED_BYTES start as zeros. */
    bool (*solve)(const Band *band, void *memory, uint32_t most_width, BandLine *line);
} BandKernel;

extern const BandKernel band_bmi2_kernel, band_portable_kernel;

const BandKernel *band_kernel(Backend backend);

#endif
