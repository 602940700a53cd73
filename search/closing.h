/* Which columns a fast board cuts out. A kernel says which columns hold a block, and cuts out those
 * that it is told to, in its own layout. None closes to the right: the solver mirrors such a board.
 */
#ifndef SAMEBOT_SEARCH_CLOSING_H
#define SAMEBOT_SEARCH_CLOSING_H

#include "field.h"

/* The columns to cut out, so that all to their right move left. Bit 0 is the leftmost. Unless the
 * board `goes_on` past these 64, the empty columns at its end need no cutting. */
static inline uint64_t closing_gaps(Closing closing, uint64_t filled, bool goes_on) {
    const uint64_t shifting = 0 - (uint64_t)closing_shifts(closing, false, true);
    return ~filled & shifting &
           (goes_on ? UINT64_MAX : UINT64_MAX >> 1 >> __builtin_clzll(filled | 1));
}

/* Takes the rightmost gap off, since cutting that out moves no other. */
static inline uint32_t closing_take(uint64_t *gaps) {
    const uint32_t x = 63 - (uint32_t)__builtin_clzll(*gaps);
    *gaps ^= UINT64_C(1) << x;
    return x;
}

#endif
