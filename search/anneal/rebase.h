/* What remains of a line after another worker has changed the game beside its band. The change
 * seldom shows before the last moves, when the columns between the two bands have closed. */
#ifndef SAMEBOT_SEARCH_ANNEAL_REBASE_H
#define SAMEBOT_SEARCH_ANNEAL_REBASE_H

#include "search/anneal/cut.h"

/* A hash of each side's nearest column, before each event and after the last. */
typedef struct {
    uint64_t of[SIDES][BAND_MAX_EVENTS + 1];
} Fingerprints;

void rebase_remember(Fingerprints *seen, const Cut *cut, const Band *band);

/* Copies the line's first moves, as far as they are still legal in the band as it is now cut, and
 * returns their number. In the copy, each event that they do not play follows as a move alone. */
uint32_t rebase_line(const Fingerprints *seen, const Cut *cut, const Band *band,
                     const BandLine *line, BandLine *copy);

#endif
