#include "search/sweep_plan.h"

#include "base/numbers.h"

static void add_stage(SweepPlan *plan, SweepFilter filter, uint32_t reserve) {
    plan->stages[plan->count++] = (SweepStage){filter, reserve};
}

/* The commonest colors first, or 0 past the last; `varied` blurs each count by up to a quarter. */
static SweepFilter commonest_colors(SweepPlay *play, bool varied) {
    SweepFilter filter = {0};
    uint32_t counts[SWEEP_MAX_SAVED] = {0};
    for (uint32_t color = 1; color <= play->field.colors; color++) {
        uint32_t count = play->field.counts[color];
        count += varied ? rng_below(play->rng, count / 4 + 1) : 0;
        for (size_t rank = SWEEP_MAX_SAVED; rank-- > 0 && count > counts[rank];) {
            if (rank + 1 < SWEEP_MAX_SAVED) {
                counts[rank + 1] = counts[rank];
                filter.saved[rank + 1] = filter.saved[rank];
            }
            counts[rank] = count;
            filter.saved[rank] = (uint8_t)color;
        }
    }
    return filter;
}

static void add_large_first(SweepPlan *plan, const SweepPlay *play) {
    for (uint32_t least = play->field.blocks / 4; least > 2; least -= least > 16 ? least / 2 : 1) {
        add_stage(plan, (SweepFilter){.least = least}, 0);
    }
}

static void add_small_first(SweepPlan *plan, const SweepPlay *play) {
    const uint32_t least = play->task->rules.min_group;
    for (uint32_t extra = 0; extra <= 4; extra += MAX(extra, 1)) {
        add_stage(plan, (SweepFilter){.most = least + extra}, 0);
    }
}

static void add_saving(SweepPlan *plan, SweepPlay *play, uint32_t colors, bool varied) {
    SweepFilter filter = commonest_colors(play, varied);
    for (uint32_t rank = SWEEP_MAX_SAVED; rank-- > 0;) {
        if (rank < colors) {
            add_stage(plan, filter, rank + 1);
        }
        filter.saved[rank] = 0;
    }
    add_stage(plan, (SweepFilter){.least = play->field.blocks / play->field.colors / 8}, 0);
}

void sweep_plan_make(SweepPlan *plan, SweepPlay *play, SweepRecipe recipe, bool varied) {
    plan->count = 0;
    plan->next = 0;
    plan->started = false;
    if (recipe == RECIPE_LARGE_FIRST) {
        add_large_first(plan, play);
    } else if (recipe == RECIPE_SMALL_FIRST) {
        add_small_first(plan, play);
    } else {
        add_saving(plan, play, 1 + recipe - RECIPE_SAVE_ONE, varied);
    }
    add_stage(plan, (SweepFilter){0}, 0);
}

bool sweep_plan_run(SweepPlan *plan, SweepPlay *play) {
    const uint32_t most_moves = play->task->goal.max_moves;
    for (; plan->next < plan->count; plan->next++) {
        const SweepStage *stage = &plan->stages[plan->next];
        if (!plan->started) {
            sweep_purge_start(&plan->purge, stage->filter);
            plan->started = true;
        }
        play->limit = most_moves - MIN(most_moves, stage->reserve);
        if (!sweep_purge_run(&plan->purge, play)) {
            return false;
        }
        plan->started = false;
    }
    return true;
}
