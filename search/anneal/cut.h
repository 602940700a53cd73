/* A board cut in three: a band of columns, and on each side of it a game that is kept. */
#ifndef SAMEBOT_SEARCH_ANNEAL_CUT_H
#define SAMEBOT_SEARCH_ANNEAL_CUT_H

#include "search/anneal/script.h"

/* A column of the original board. */
typedef struct {
    uint16_t planes[BAND_PLANES];
    uint16_t of_color[BAND_COLORS]; /* entry 0 has all its blocks */
    uint16_t before[BAND_COLORS];   /* blocks in the columns to its left */
} Column;

typedef struct {
    const Column *columns; /* with one more at the end, which is empty */
    uint32_t column_count;
    uint32_t first, end;          /* the band is from the first column to just before the end */
    const Script *scripts[SIDES]; /* they differ in a crossover */
    /* Each event's piece in the side's nearest column. */
    const Piece *events[SIDES][BAND_MAX_EVENTS];
} Cut;

/* Fills field->columns + 1 entries. */
void cut_read_columns(const Field *field, Column *columns);

/* Sets the band's blocks, its timelines and `left_outside`, and the cut's events. False if a side
 * has too many events. */
bool cut_band(Cut *cut, Band *band);

/* Makes one game of the two sides and a line through the band. Call script_add_up next. */
void cut_weave(const Cut *cut, const Band *band, const BandLine *line, Script *script);

#endif
