/* All that can become of one column, as a graph. Its nodes are *piles*: what is left of the column
 * at some moment. Its edges are *takes*: what one click removes from a pile. A take is some *runs*
 * of one color, and a run is blocks of one color that lie on each other. */
#ifndef SAMEBOT_SEARCH_TRANSFER_COLUMN_H
#define SAMEBOT_SEARCH_TRANSFER_COLUMN_H

#include "search/transfer/catalog.h"

enum { COLUMN_MAX_HEIGHT = 12, COLUMN_MAX_PARTS = (COLUMN_MAX_HEIGHT + 1) / 2 };

typedef uint16_t Cells; /* a bit for each height */

/* A take's runs, grouped into *parts*. Runs are in one part if the columns up to this one already
 * join them. The parts are in the order of their lowest cells, and 0 follows the last. */
typedef struct {
    Cells cells[COLUMN_MAX_PARTS + 1];
} Parts;

typedef struct {
    Parts parts;
    Cells cells;
    uint16_t gaps;     /* the number of its parts, less one */
    uint32_t from, to; /* piles */
} Take;

typedef struct {
    uint32_t colors[COLUMN_MAX_HEIGHT];
    uint32_t height;
    Cells runs[COLUMN_MAX_HEIGHT];   /* the run of each cell */
    Cells alikes[COLUMN_MAX_HEIGHT]; /* all cells of its color */
    uint32_t first_take, take_count; /* the first is *idle*: it takes nothing */
} Pile;

/* Pile 0 is empty, the last is the whole column, and a take never leads to a higher number. */
typedef struct {
    Vector piles, takes;
    uint32_t pile_count, take_count;
    uint32_t most_takes; /* that any one pile has */
} ColumnGraph;

/* Makes the graph of column x, or of an empty column if x is past the board. It clears `scratch`.
 * False if memory runs out. */
bool column_init(ColumnGraph *column, Worker *worker, Catalog *scratch, uint32_t x);

static inline const Pile *column_pile(const ColumnGraph *column, uint32_t pile) {
    return (const Pile *)column->piles.data + pile;
}

static inline const Take *column_take(const ColumnGraph *column, uint32_t take) {
    return (const Take *)column->takes.data + take;
}

static inline uint32_t cells_lowest(uint32_t cells) {
    return (uint32_t)__builtin_ctz(cells);
}

#endif
