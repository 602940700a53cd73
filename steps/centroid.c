/* The steps that draw each color together. */
#include "steps/step.h"

int64_t step_mean_centroid(Prospect *prospect) {
    return prospect_spread(prospect).mean;
}

int64_t step_max_centroid(Prospect *prospect) {
    return prospect_spread(prospect).max;
}
