/* A game of `sweep` as a short list of stages. A *recipe* is a way to make such a plan. */
#ifndef SAMEBOT_SEARCH_SWEEP_PLAN_H
#define SAMEBOT_SEARCH_SWEEP_PLAN_H

#include "search/sweep/slab.h"

/* Each comment ends with what `auto` loses at 0.1 s without that recipe. */
typedef enum {
    /* Without search. */
    RECIPE_SAVE_ONE,    /* the commonest color goes last; the first answer */
    RECIPE_SAVE_TWO,    /* 0.7% on a picture of 50x50x30 */
    RECIPE_SAVE_THREE,  /* 1.3% on a picture of 200x200x8 */
    RECIPE_LARGE_FIRST, /* for few moves; 18% on 64x64x3 in 20 */
    RECIPE_SMALL_FIRST, /* if gathering does not pay; 50% on 100x100x2 if all groups score alike */
    /* With a beam in each window. */
    RECIPE_GATHER_NONE, /* removes as many blocks as it can; 4% on 40x40x20 */
    RECIPE_GATHER_ONE,  /* from a height of about colors^2 / 2; 31% on 100x100x8 */
    RECIPE_GATHER_TWO,  /* from a height of about 3 * colors^2; 25% on 100x100x2 */
    /* For pictures, in which one color dominates; together up to 1%. */
    RECIPE_GATHER_AFTER,  /* takes it with few moves, and then gathers the next two */
    RECIPE_GATHER_BEFORE, /* gathers the next one first */
    RECIPE_COUNT,
} SweepRecipe;

typedef enum {
    STAGE_PURGE,
    STAGE_DESCEND,
    STAGE_SETTLE, /* the lowest slab of a descent once more */
    STAGE_ASCEND,
    STAGE_TAKE, /* the largest group of the first saved color */
} StageKind;

typedef struct {
    StageKind kind;
    SweepFilter filter;
    uint32_t reserve; /* moves that it must leave for the later stages, under a move limit */
    uint64_t cost;    /* about how many positions it takes for each unit of beam width */
} SweepStage;

enum { SWEEP_MAX_STAGES = 32 };

typedef struct {
    SweepRecipe recipe;
    SweepStage stages[SWEEP_MAX_STAGES];
    uint32_t count;
    int32_t price; /* see SlabOrder */
} SweepPlan;

/* A filter that saves the commonest colors, the commonest first. With `rng`, the counts are blurred
 * a little, so that close ones may swap. */
SweepFilter sweep_commonest(const Field *field, Rng *rng);

/* True if blocks that are not saved mostly lie on others of their color, as in a picture. */
bool sweep_sees_blobs(const Field *field, SweepFilter filter);

/* About the positions that gathering two colors takes for each unit of beam width. */
uint64_t sweep_plan_guess(const Field *field);

/* Plans the rest of the game. If `varied`, its colors and price are partly left to chance. */
void sweep_plan_make(SweepPlan *plan, const SweepPlay *play, SweepRecipe recipe, bool varied);

/* Changes the price of the second color's blocks a little, at random. */
void sweep_plan_vary(SweepPlan *plan, Rng *rng);

#endif
