/* Which blocks of one color are cut off from its main cluster, in and around a window. */
#ifndef SAMEBOT_SEARCH_SWEEP_LINKS_H
#define SAMEBOT_SEARCH_SWEEP_LINKS_H

#include "field.h"

enum {
    LINKS_COLUMNS = 64,
    LINKS_LEFT = 28,     /* the index of the window's first column */
    LINKS_MAX_ROWS = 52, /* the rest of a word holds blocks that may fall into view */
};

typedef struct {
    uint32_t x, columns; /* the window, and its right margin, which no move changes */
    uint32_t base, rows;
    uint32_t counted; /* rows in which blocks are counted */
} LinksFrame;

/* Each column is a word with a bit for each block of the color. The first and last columns are
 * always empty. */
typedef struct {
    uint64_t blocks[LINKS_COLUMNS];
    uint64_t joined[LINKS_COLUMNS]; /* the main cluster below and to the left of the window */
    uint64_t open[LINKS_COLUMNS];   /* places from which a cluster may go on out of sight */
    uint64_t moving, counted; /* masks of the rows that moves change, and of those that count */
    uint32_t below;           /* rows under the window */
    uint32_t columns;
    uint32_t first, end; /* the columns that may hold a block outside the main cluster */
    uint32_t ticks;      /* work done, in fractions of a position, for the caller to collect */
} Links;

typedef struct {
    int32_t loose; /* blocks outside the main cluster */
    int32_t lost;  /* those of them that are walled in */
} LinksCount;

/* Fills `window` with a word for each of its columns. False if no cluster reaches the window from
 * below or from the left. */
bool links_load(Links *links, const Field *field, uint8_t color, LinksFrame frame,
                uint64_t *window);

/* Counts for the window as these words show it. `columns` is less than the frame's if some have
 * closed. */
LinksCount links_count(Links *links, const uint64_t *window, uint32_t columns);

/* A window's word without its block `y` rows above the base. */
static inline uint64_t links_without(const Links *links, uint64_t word, uint32_t y) {
    const uint64_t under =
        y + links->below < 64 ? (UINT64_C(1) << (y + links->below)) - 1 : UINT64_MAX;
    return (word & under) | ((word >> 1) & ~under);
}

#endif
