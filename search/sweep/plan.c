#include "search/sweep/plan.h"

#include "base/numbers.h"

enum {
    PLAN_DOMINANT_PRICE = 200,
    PLAN_BLOB = 10,             /* on a board of blobs, groups of this size go without search */
    PLAN_ASCENT_POSITIONS = 5,  /* an ascent's cost for each saved block */
    PLAN_SETTLE_POSITIONS = 16, /* the cost of settling, for each column */
};

SweepFilter sweep_commonest(const Field *field, Rng *rng) {
    SweepFilter filter = {0};
    uint32_t counts[SWEEP_MAX_SAVED] = {0};
    for (uint32_t color = 1; color <= field->colors; color++) {
        uint32_t count = field->counts[color];
        /* The blur is a few standard deviations of a random board's counts. */
        count += rng != NULL ? rng_below(rng, MIN(count / 3, 16 + count / 32) + 1) : 0;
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

/* Windows are judged up to the top of the board or of their sight, so tall boards cost more. */
uint64_t sweep_plan_guess(const Field *field) {
    const uint64_t height = MIN(field->blocks / MAX(field->columns, 1), 400);
    return field->blocks * (200 + height * 3 / 2) / 64 + 16;
}

static void plan_add(SweepPlan *plan, StageKind kind, SweepFilter filter, uint32_t reserve,
                     uint64_t cost) {
    plan->stages[plan->count++] = (SweepStage){kind, filter, reserve, cost};
}

static void plan_large_first(SweepPlan *plan, const Field *field) {
    for (uint32_t least = field->blocks / 4; least > 2; least -= least > 8 ? least / 2 : 1) {
        plan_add(plan, STAGE_PURGE, (SweepFilter){.least = least}, 0, 0);
    }
}

static void plan_small_first(SweepPlan *plan, uint32_t least) {
    for (uint32_t extra = 0; extra <= 4; extra += MAX(extra, 1)) {
        plan_add(plan, STAGE_PURGE, (SweepFilter){.most = least + extra}, 0, 0);
    }
}

/* Lets the saved colors go one by one, rarest first. */
static void plan_saving(SweepPlan *plan, SweepFilter filter, uint32_t colors) {
    const SweepFilter commonest = {.saved = {filter.saved[0]}};
    for (uint32_t rank = SWEEP_MAX_SAVED; rank-- > 0;) {
        if (rank < colors) {
            plan_add(plan, STAGE_PURGE, filter, 1, 0);
        }
        filter.saved[rank] = 0;
    }
    plan_add(plan, STAGE_TAKE, commonest, 0, 0);
}

bool sweep_sees_blobs(const Field *field, SweepFilter filter) {
    uint32_t blocks = 0;
    uint32_t stacked = 0;
    for (uint32_t x = 0; x < field->columns; x += 1 + field->columns / 16) {
        const uint8_t *column = field->cells + field_index(field, x, 0);
        for (uint32_t y = 0; y < field->heights[x]; y++) {
            const bool spare = column[y] != filter.saved[0] && column[y] != filter.saved[1];
            blocks += spare;
            stacked += spare && column[y] == column[y + 1];
        }
    }
    return stacked * 5 > blocks * 2;
}

/* Removes all but the first color, and the second if there is one, and then takes the first.
 * `share` is the part of the field that will be left to do that on, in hundredths. */
static void plan_gather(SweepPlan *plan, const Field *field, uint8_t first, uint8_t second,
                        uint32_t share) {
    const SweepFilter filter = {.saved = {first, second}};
    const SweepFilter blobs = {.saved = {first, second}, .least = PLAN_BLOB};
    const uint32_t reserve = (uint32_t)(first != 0) + (second != 0);
    const bool has_blobs = sweep_sees_blobs(field, filter);
    if (has_blobs) {
        plan_add(plan, STAGE_PURGE, blobs, reserve, 0);
    }
    const uint32_t saved =
        (first != 0 ? field->counts[first] : 0) + (second != 0 ? field->counts[second] : 0);
    const uint64_t whole = sweep_plan_guess(field) * share / 100;
    if (saved < field->blocks) {
        plan_add(plan, STAGE_DESCEND, filter, reserve,
                 1 + whole * (field->blocks - saved) / field->blocks);
    }
    if (has_blobs) {
        plan_add(plan, STAGE_PURGE, blobs, reserve, 0);
    }
    if (second != 0) {
        plan_add(plan, STAGE_ASCEND, filter, reserve,
                 1 + (uint64_t)saved * PLAN_ASCENT_POSITIONS * share / 100);
    } else {
        plan_add(
            plan, STAGE_SETTLE, filter, reserve,
            1 + MIN(whole / 2, (uint64_t)field->columns * PLAN_SETTLE_POSITIONS * share / 100));
    }
    if (first != 0) {
        plan_add(plan, STAGE_TAKE, filter, reserve - 1, 0);
    }
}

/* Gathers `first` through `second`, then `second`, and then removes what it can of the rest. */
static void plan_gather_both(SweepPlan *plan, const Field *field, uint8_t first, uint8_t second,
                             uint32_t share) {
    plan_gather(plan, field, first, second, share);
    plan_gather(plan, field, second, 0, 2);
    plan_gather(plan, field, 0, 0, 1);
}

/* The price of the second color's blocks. It grows with that color's count, as a block's worth
 * does. */
static int32_t plan_price(const SweepPlay *play, uint8_t first, uint8_t second, bool varied) {
    const uint32_t *counts = play->game.field.counts;
    const uint32_t price = varied ? 15 + rng_below(play->rng, 9) : 19;
    return (int32_t)(price * MIN(counts[second] * 9 / 8, counts[first]) / MAX(counts[first], 1));
}

void sweep_plan_vary(SweepPlan *plan, Rng *rng) {
    plan->price = (plan->price * (int32_t)(14 + rng_below(rng, 5)) + 8) / 16;
    plan->price = MIN(plan->price, PLAN_DOMINANT_PRICE);
}

void sweep_plan_make(SweepPlan *plan, const SweepPlay *play, SweepRecipe recipe, bool varied) {
    const Field *field = &play->game.field;
    const SweepFilter colors = sweep_commonest(field, varied ? play->rng : NULL);
    plan->recipe = recipe;
    plan->count = 0;
    plan->price = plan_price(play, colors.saved[0], colors.saved[1], varied);
    switch (recipe) {
    case RECIPE_LARGE_FIRST:
        plan_large_first(plan, field);
        break;
    case RECIPE_SMALL_FIRST:
        plan_small_first(plan, play->game.task->rules.min_group);
        break;
    case RECIPE_GATHER_NONE:
        plan_gather(plan, field, 0, 0, 80);
        break;
    case RECIPE_GATHER_ONE:
        plan_gather(plan, field, colors.saved[0], 0, 90);
        plan_gather(plan, field, 0, 0, 3);
        break;
    case RECIPE_GATHER_TWO:
        plan_gather_both(plan, field, colors.saved[0], colors.saved[1], 95);
        break;
    case RECIPE_GATHER_AFTER:
        plan_add(plan, STAGE_ASCEND, (SweepFilter){.saved = {colors.saved[0]}}, 3,
                 sweep_plan_guess(field) / 5);
        plan_add(plan, STAGE_TAKE, colors, 2, 0);
        plan_gather_both(plan, field, colors.saved[1], colors.saved[2], 30);
        plan->price = plan_price(play, colors.saved[1], colors.saved[2], varied);
        break;
    case RECIPE_GATHER_BEFORE:
        plan_gather_both(plan, field, colors.saved[1], colors.saved[0], 95);
        plan->price = PLAN_DOMINANT_PRICE;
        break;
    default:
        plan_saving(plan, colors, 1 + recipe - RECIPE_SAVE_ONE);
    }
    plan_add(plan, STAGE_PURGE, (SweepFilter){0}, 0, 0);
}
