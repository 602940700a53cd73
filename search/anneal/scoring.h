/* The rules and the goal as tables, in units that make one set of temperatures and ranks fit any.
 */
#ifndef SAMEBOT_SEARCH_ANNEAL_SCORING_H
#define SAMEBOT_SEARCH_ANNEAL_SCORING_H

#include "search/anneal/band/band.h"
#include "search/settings.h"

/* A goal that puts clearing first is pursued in two phases: until some game clears, only the blocks
 * left count; from then on, they cost so much that chains stay cleared. */
typedef enum { PHASE_CLEARING, PHASE_SCORING, PHASES } Phase;

typedef struct {
    const Task *task;
    Phase phase;
    uint32_t planes;     /* that the colors take */
    bool has_move_limit; /* that some game could reach */
    BandValues values;
    const int64_t *scores; /* of groups, exactly */
} Scoring;

/* What some moves come to. */
typedef struct {
    int64_t score;
    int32_t value;
    uint32_t moves;
} Totals;

size_t scoring_bytes(const Field *field);

/* `memory` has scoring_bytes, aligned for int64_t. */
Scoring scoring_make(const Task *task, const Parameters *parameters, Phase phase, void *memory);

/* The value of the blocks left, by color; entry 0 has all. */
int32_t scoring_ending(const Scoring *scoring, const uint32_t *left);

static inline void totals_add(Totals *totals, const Scoring *scoring, uint32_t size) {
    totals->score += scoring->scores[size];
    totals->value += scoring->values.group[size];
    totals->moves++;
}

#endif
