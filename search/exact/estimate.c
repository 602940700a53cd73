/* A straight line, fitted to the logarithm of the positions that proofs took on random boards. */
#include "search/exact/estimate.h"

#include "base/numbers.h"

/* These are in hundredths of a doubling. A common color makes proofs short, since few games can
 * afford to break it up. */
enum {
    ESTIMATE_UNIT = 100,
    ESTIMATE_BASE = 100,
    ESTIMATE_PER_GROUP = 100,
    ESTIMATE_PER_BLOCK = 21,
    ESTIMATE_PER_COMMONEST_BLOCK = -45,
    ESTIMATE_OTHER_MIN_GROUP_PERCENT = 70,
    ESTIMATE_HOPELESS = 6000,
};

/* The number of groups, by Euler's formula: blocks, less pairs of neighbors, plus 2x2 squares. Each
 * ring makes the count one too low. */
static int64_t estimate_groups(const Field *field, bool counts_lone_blocks) {
    const ptrdiff_t right = field_stride(field);
    int64_t groups = 0;
    for (uint32_t x = 0; x < field->columns; x++) {
        for (uint32_t y = 0; y < field->heights[x]; y++) {
            const uint8_t *at = field->cells + field_index(field, x, y);
            const bool joins_up = *at == at[1];
            const bool joins_right = *at == at[right];
            groups +=
                joins_up || joins_right || *at == at[-1] || *at == at[-right] || counts_lone_blocks;
            groups += (joins_up && joins_right && *at == at[right + 1]) - joins_up - joins_right;
        }
    }
    return MAX(groups, 1);
}

static int64_t estimate_logarithm(const Task *task, int64_t groups) {
    const Field *field = task->field;
    const int64_t commonest = field_commonest_count(field);
    const int64_t by_groups = groups * ESTIMATE_PER_GROUP;
    const int64_t by_blocks =
        (int64_t)field->blocks * ESTIMATE_PER_BLOCK + commonest * ESTIMATE_PER_COMMONEST_BLOCK;
    /* The limits keep the line sane on boards unlike those that it was fitted to. */
    const int64_t sum = ESTIMATE_BASE + by_groups + CLAMP(by_blocks, -by_groups / 2, by_groups);
    return task->rules.min_group == 2 ? sum : sum * ESTIMATE_OTHER_MIN_GROUP_PERCENT / 100;
}

uint64_t exact_estimate(const Task *task) {
    const uint64_t groups = (uint64_t)estimate_groups(task->field, task->rules.min_group < 2);
    const uint64_t logarithm = (uint64_t)estimate_logarithm(task, (int64_t)groups);
    uint64_t positions = EXACT_HOPELESS;
    if (logarithm < ESTIMATE_HOPELESS) {
        const uint64_t whole = UINT64_C(1) << (logarithm / ESTIMATE_UNIT);
        positions = whole + whole / ESTIMATE_UNIT * (logarithm % ESTIMATE_UNIT);
    }
    uint64_t games = 1;
    for (uint32_t moves = 0; moves < task->goal.max_moves; moves++) {
        if (games > positions / (groups + 1)) {
            return positions;
        }
        games *= groups + 1;
    }
    return games;
}
