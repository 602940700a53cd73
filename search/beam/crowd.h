/* How ordinary a position is within its layer. Left alone, a layer fills with near copies of one
 * position, which all fail together; so positions pay for each column that they share with many. */
#ifndef SAMEBOT_SEARCH_BEAM_CROWD_H
#define SAMEBOT_SEARCH_BEAM_CROWD_H

#include "search/beam/trail.h"

enum { CROWD_MOST_SAMPLES = 1024, CROWD_MOST_BITS = 14, CROWD_DOUBLING = 16 };

typedef struct {
    uint16_t tallies[1 << CROWD_MOST_BITS]; /* by a hash of a column and its place */
    int shift;
    int32_t whole; /* the logarithm of the number of samples */
} Crowd;

/* Tallies the columns of the trail's nodes from `first` on, or of an even sample of them. */
void crowd_count(Crowd *crowd, Trail *trail, Scan *scan, uint32_t first, uint32_t count);

/* Zero for a board whose columns all positions share, and CROWD_DOUBLING less for each halving of
 * the share of any one column. */
int32_t crowd_measure(const Crowd *crowd, const Shape *shape, const uint64_t *board);

#endif
