/* A game of `sweep` as a short list of stages, which can be left and taken up again. */
#ifndef SAMEBOT_SEARCH_SWEEP_PLAN_H
#define SAMEBOT_SEARCH_SWEEP_PLAN_H

#include "search/sweep_purge.h"

typedef enum {
    RECIPE_SAVE_ONE, /* the commonest color goes last */
    RECIPE_SAVE_TWO,
    RECIPE_SAVE_THREE,
    RECIPE_LARGE_FIRST, /* for when moves are limited */
    RECIPE_SMALL_FIRST, /* for rules under which gathering does not pay */
    RECIPE_COUNT,
} SweepRecipe;

enum { SWEEP_MAX_STAGES = 48 };

typedef struct {
    SweepFilter filter;
    uint32_t reserve; /* moves left over for the later stages */
} SweepStage;

typedef struct {
    SweepStage stages[SWEEP_MAX_STAGES];
    uint32_t count, next;
    bool started; /* the next stage is under way */
    SweepPurge purge;
} SweepPlan;

/* Plans the rest of the game. If `varied`, the colors need not be taken in order of their counts.
 */
void sweep_plan_make(SweepPlan *plan, SweepPlay *play, SweepRecipe recipe, bool varied);

/* True once the game is finished; false if the round ended first. */
bool sweep_plan_run(SweepPlan *plan, SweepPlay *play);

#endif
