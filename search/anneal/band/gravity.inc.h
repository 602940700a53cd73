/* Gravity in one word of a band's states. It maps a set of blocks to the cells where they now lie,
 * and back. Columns keep their places here, also beside an empty one. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_GRAVITY_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_GRAVITY_INC_H

#include "search/anneal/band/batch.inc.h"

/* One word for each state of a layer's shortlist. Its length keeps neighboring rows from competing
 * for the same lines of the cache. */
typedef uint64_t Row[BAND_MAX_WIDTH + 2 * QUAD];

#ifdef QUAD_AVX2
#include "search/anneal/band/gravity_avx2.inc.h"
#else
#include "search/anneal/band/gravity_portable.inc.h"
#endif

#endif
