/* A state of a band's search, and the best way to it. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_STATE_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_STATE_INC_H

#include "search/anneal/band/bits.inc.h"

/* From the top: the value, the index of the state before, and a byte each for the events played on
 * the right and on the left. Of two paths to one state, the greater is the better. */
typedef uint64_t Path;

enum {
    PATH_INDEX_SHIFT = 16,
    PATH_VALUE_SHIFT = 34,
    PATH_EVENTS = (1 << PATH_INDEX_SHIFT) - 1,
    PATH_ZERO = 1 << 29, /* is added to values, so that they are positive */
};

#define PATH_INDEX ((UINT64_C(1) << PATH_VALUE_SHIFT) - 1 - PATH_EVENTS)

_Static_assert(BAND_MAX_STATES <= 1 << (PATH_VALUE_SHIFT - PATH_INDEX_SHIFT), "a path has room");

typedef struct {
    Bits blocks;
    Path path;
} BandState;

VEC_INLINE Path path_of_events(Path left, Path right) {
    return left | right << 8;
}

VEC_INLINE uint32_t path_events(Path path, Side side) {
    return (uint8_t)(path >> 8 * side);
}

VEC_INLINE size_t path_index(Path path) {
    return (path & PATH_INDEX) >> PATH_INDEX_SHIFT;
}

#endif
