/* The rules as tables, in units that make one set of temperatures and ranks fit any rules. */
#ifndef SAMEBOT_SEARCH_ANNEAL_SCORING_H
#define SAMEBOT_SEARCH_ANNEAL_SCORING_H

#include "kernels/band.h"
#include "search/task.h"

/* A point is a hundredth of what one more block adds to a group of the whole second commonest
 * color. That is about a point of the score under the standard rules on 15 by 15. */
enum { SCORING_POINT = 16 };

typedef struct {
    BandValues values;
    const int64_t *scores; /* of groups, exactly */
} Scoring;

size_t scoring_bytes(const Field *field);

/* `memory` has scoring_bytes, aligned for int64_t. */
Scoring scoring_make(const Task *task, const Parameters *parameters, void *memory);

#endif
