#include "steps/step.h"

const Step step_table[STEP_COUNT] = {
    [STEP_HIGHEST_SCORE] = {"highest-score", "the highest immediate score", step_highest_score},
    [STEP_LOWEST_SCORE] = {"lowest-score", "the lowest immediate score", step_lowest_score},
    [STEP_FEWEST_GROUPS] = {"fewest-groups", "leaves the fewest removable groups",
                            step_fewest_groups},
    [STEP_FEWEST_GROUPS_ALIVE] = {"fewest-groups-alive",
                                  "the same, but a move that leaves none comes last",
                                  step_fewest_groups_alive},
    [STEP_LARGEST_GROUP] = {"largest-group", "leaves the largest group", step_largest_group},
    [STEP_MEAN_CENTROID] = {"mean-centroid",
                            "leaves blocks nearest their color's centroid, on average",
                            step_mean_centroid},
    [STEP_MAX_CENTROID] = {"max-centroid", "leaves the farthest block nearest its color's centroid",
                           step_max_centroid},
};
