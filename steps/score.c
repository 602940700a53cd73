/* The steps that look at the move alone. */
#include "steps/step.h"

int64_t step_highest_score(Prospect *prospect) {
    return -rules_group(prospect->rules, prospect->group.size);
}

int64_t step_lowest_score(Prospect *prospect) {
    return rules_group(prospect->rules, prospect->group.size);
}
