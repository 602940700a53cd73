/* The step heuristics, each of which orders a position's moves. */
#ifndef SAMEBOT_STEPS_STEP_H
#define SAMEBOT_STEPS_STEP_H

#include "steps/prospect.h"

typedef enum {
    STEP_HIGHEST_SCORE,
    STEP_LOWEST_SCORE,
    STEP_FEWEST_GROUPS,
    STEP_FEWEST_GROUPS_ALIVE,
    STEP_LARGEST_GROUP,
    STEP_MEAN_CENTROID,
    STEP_MAX_CENTROID,
    STEP_COUNT,
} StepIndex;

/* The cheapest move comes first. Ties go to the leftmost, then the lowest: the order in which
 * field_groups lists them. */
typedef int64_t StepCost(Prospect *prospect);

typedef struct {
    const char *name;
    const char *summary;
    StepCost *cost;
} Step;

extern const Step step_table[STEP_COUNT];

StepCost step_highest_score, step_lowest_score;
StepCost step_fewest_groups, step_fewest_groups_alive, step_largest_group;
StepCost step_mean_centroid, step_max_centroid;

#endif
