/* How ordinary a position is within its layer. Left alone, a layer fills with near copies of one
 * position, which all fail together; so positions pay for each column that they share with many. */
#ifndef SAMEBOT_SEARCH_BEAM_DIVERSITY_H
#define SAMEBOT_SEARCH_BEAM_DIVERSITY_H

#include "search/beam/tree.h"

enum { DIVERSITY_MOST_SAMPLES = 1024, DIVERSITY_MOST_BITS = 14, DIVERSITY_DOUBLING = 16 };

typedef struct {
    uint16_t tallies[1 << DIVERSITY_MOST_BITS]; /* by a hash of a column and its place */
    int shift;
    int32_t whole; /* the logarithm of the number of samples */
} Diversity;

/* Tallies the columns of the tree's nodes from `first` on, or of an even sample of them. */
void diversity_count(Diversity *diversity, BeamTree *tree, Scan *scan, uint32_t first,
                     uint32_t count);

/* Zero for a board whose columns all positions share, and DIVERSITY_DOUBLING less for each halving
 * of the share of any one column. */
int32_t diversity_measure(const Diversity *diversity, const Shape *shape, const uint64_t *board);

#endif
