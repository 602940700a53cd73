/* A state of a band's search, and the best way to it. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_STATE_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_STATE_INC_H

#include "search/anneal/band/bits.inc.h"

/* From the top: the value in 32 bits, the events played on the right and on the left, and the index
 * of the state before. Of two paths to one state, the greater is the better. */
typedef uint64_t Path;

enum { PATH_INDEX_BITS = 18, PATH_EVENT_BITS = 7 };

#define PATH_INDEX ((UINT64_C(1) << PATH_INDEX_BITS) - 1)
#define PATH_EVENTS (UINT32_MAX & ~PATH_INDEX)

_Static_assert(BAND_MAX_STATES <= PATH_INDEX + 1 && BAND_MAX_EVENTS < 1 << PATH_EVENT_BITS,
               "a path has room");

typedef struct {
    Bits blocks;
    Path path;
} BandState;

VEC_INLINE Path path_of_events(Path left, Path right) {
    return (left | right << PATH_EVENT_BITS) << PATH_INDEX_BITS;
}

VEC_INLINE uint32_t path_events(Path path, Side side) {
    return (uint32_t)path >> (PATH_INDEX_BITS + PATH_EVENT_BITS * side) & BAND_MAX_EVENTS;
}

VEC_INLINE bool state_equals(const BandState *a, const BandState *b) {
    return !(bits_any(a->blocks ^ b->blocks) | (((a->path ^ b->path) & PATH_EVENTS) != 0));
}

#endif
