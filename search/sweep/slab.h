/* A *slab* is a few rows across the whole board. A descent takes slabs from the top down and an
 * ascent from the floor up, and each covers its slab with windows from left to right. Windows that
 * lie apart can be searched at once. */
#ifndef SAMEBOT_SEARCH_SWEEP_SLAB_H
#define SAMEBOT_SEARCH_SWEEP_SLAB_H

#include "search/sweep/purge.h"
#include "search/sweep/window.h"

/* How a descent or an ascent lays its windows and judges them. */
typedef struct SweepStyle {
    SweepWeights high, low; /* for slabs far above the board's floor, and on it */
    int32_t half_way;       /* the row at which the weights are their mean */
    int32_t columns, overlap;
    int32_t slab;  /* its height in rows */
    int32_t reach; /* rows above the slab in which moves are made too; a descent holds only the
                      second color to this */
    int32_t sight; /* rows above those that are judged as well */
} SweepStyle;

typedef struct {
    const SweepStyle *style;
    bool ascends;
    uint8_t first, second;
    int32_t price; /* scales the style's TERM_SECOND_GONE, in sixteenths */
} SlabOrder;

enum { SLAB_MAX_WINDOWS = FIELD_MAX_SIDE + 1 };

typedef enum { WINDOW_WAITING, WINDOW_TAKEN, WINDOW_PLAYED } WindowState;

typedef struct {
    SlabOrder order;
    SubboardJob job; /* but for its columns */
    /* Windows are placed from the right, where no column can have closed yet. */
    uint32_t first_end; /* the columns to the right of the first one */
    uint32_t count, waiting, taken;
    uint8_t states[SLAB_MAX_WINDOWS];
} Slab;

/* Begins the slab that follows row `edge`, and returns the edge for the next. A descent's first
 * edge is the tallest column's height, and an ascent's is 0. */
uint32_t slab_start(Slab *slab, const SweepPlay *play, SlabOrder order, uint32_t edge);

/* The first waiting window that keeps clear of those that are taken; `count` if there is none. */
uint32_t slab_free_window(const Slab *slab);

/* Takes that window, and says where it now lies. */
SubboardJob slab_take_window(Slab *slab, uint32_t index, const Field *field);

void slab_note_played(Slab *slab, uint32_t index);

/* What to purge after a slab of a descent, whose moves have made pairs above the windows too. */
SweepFilter slab_harvest(const Slab *slab);

#endif
