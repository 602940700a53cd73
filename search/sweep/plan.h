/* A game of `sweep` as a short list of stages. */
#ifndef SAMEBOT_SEARCH_SWEEP_PLAN_H
#define SAMEBOT_SEARCH_SWEEP_PLAN_H

#include "search/sweep/pass.h"

typedef enum {
    /* Without search. */
    RECIPE_SAVE_ONE, /* the commonest color goes last */
    RECIPE_SAVE_TWO,
    RECIPE_SAVE_THREE,
    RECIPE_LARGE_FIRST, /* for when moves are limited */
    RECIPE_SMALL_FIRST, /* for rules under which gathering does not pay */
    /* With a beam in each window. */
    RECIPE_GATHER_NONE, /* removes as many blocks as it can */
    RECIPE_GATHER_ONE,
    RECIPE_GATHER_TWO,
    /* For pictures, in which one color dominates. */
    RECIPE_GATHER_AFTER,  /* takes it with few moves, and then gathers the next two */
    RECIPE_GATHER_BEFORE, /* gathers the next one first */
    RECIPE_COUNT,
} SweepRecipe;

typedef enum {
    STAGE_PURGE,
    STAGE_DESCEND,
    STAGE_SETTLE, /* the lowest band of a descent once more */
    STAGE_ASCEND,
    STAGE_TAKE, /* the largest group of the first saved color */
} StageKind;

typedef struct {
    StageKind kind;
    SweepFilter filter;
    uint32_t reserve; /* moves left over for the later stages */
    uint64_t cost;    /* a guess at its positions for each unit of beam width */
} SweepStage;

enum { SWEEP_MAX_STAGES = 32 };

typedef struct {
    SweepRecipe recipe;
    SweepStage stages[SWEEP_MAX_STAGES];
    uint32_t count;
    int32_t price; /* see PassOrder */
} SweepPlan;

/* The commonest colors first, and 0 past the last. With `rng`, counts are blurred a little. */
SweepFilter sweep_commonest(const Field *field, Rng *rng);

/* True if blocks that are not saved mostly lie on others of their color, as in a picture. */
bool sweep_sees_blobs(const Field *field, SweepFilter filter);

/* About the positions that gathering two colors takes for each unit of beam width. */
uint64_t sweep_plan_guess(const Field *field);

/* Plans the rest of the game. If `varied`, its colors and price are partly left to chance. */
void sweep_plan_make(SweepPlan *plan, const SweepPlay *play, SweepRecipe recipe, bool varied);

/* Changes the price a little. */
void sweep_plan_vary(SweepPlan *plan, Rng *rng);

#endif
