/* A game cut in three: a band of columns, and the two sides, which are kept. Nothing here takes
 * longer than the moves that touch the band. */
#ifndef SAMEBOT_SEARCH_ANNEAL_CUT_H
#define SAMEBOT_SEARCH_ANNEAL_CUT_H

#include "search/anneal/script.h"

typedef struct {
    Script *script;
    uint32_t first, end; /* the band is from the first column to just before the end */
    Link nearest[SIDES][BAND_MAX_EVENTS + 1]; /* each side's column before each of its events */
} Cut;

/* The runs of `cells` that hold one of the `seeds`. */
static inline uint64_t runs_with(uint64_t cells, uint64_t seeds) {
    seeds &= cells;
    for (uint64_t before = 0; before != seeds;) {
        before = seeds;
        seeds |= (((cells + seeds) ^ cells) | seeds >> 1) & cells;
    }
    return seeds;
}

/* Sets the band's columns, its timelines and `left_outside`, and the cut's `nearest`. False if a
 * side has too many events. */
bool cut_band(Cut *cut, const Scoring *scoring, Band *band);

/* The line that the script plays through the band. */
void cut_read_line(const Cut *cut, BandLine *line);

/* The same for one side and the band's columns from there up to the seam, in a script that is
 * spliced at that column. */
void cut_read_half_line(const Cut *cut, Side side, uint32_t seam, BandLine *line);

/* Makes one game of the two sides and a line through the band. It changes only the pieces. */
void cut_weave(const Cut *cut, const Band *band, const BandLine *line);

#endif
