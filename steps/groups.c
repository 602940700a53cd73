/* The steps that look at the removable groups which a move leaves. */
#include "base/numbers.h"
#include "steps/step.h"

int64_t step_fewest_groups(Prospect *prospect) {
    return prospect_groups(prospect);
}

int64_t step_fewest_groups_alive(Prospect *prospect) {
    const int64_t count = prospect_groups(prospect);
    return count > 0 ? count : INT64_MAX;
}

int64_t step_largest_group(Prospect *prospect) {
    const uint32_t count = prospect_groups(prospect);
    uint32_t largest = 0;
    for (uint32_t i = 0; i < count; i++) {
        largest = MAX(largest, prospect->groups[i].size);
    }
    return -(int64_t)largest;
}
