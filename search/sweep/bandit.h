/* Shares the work of `sweep` among its recipes, as a multi-armed bandit. The odds of each come from
 * the task, and the games that they play then correct them. */
#ifndef SAMEBOT_SEARCH_SWEEP_BANDIT_H
#define SAMEBOT_SEARCH_SWEEP_BANDIT_H

#include "search/sweep/plan.h"

/* How likely a recipe is to suit the task, as a weight. */
enum { BANDIT_NEVER = 0, BANDIT_UNLIKELY = 1, BANDIT_LIKELY = 12, BANDIT_LIKELIEST = 32 };

typedef struct {
    const Task *task;
    uint32_t odds[RECIPE_COUNT];
    SweepRecipe order[RECIPE_COUNT]; /* the likeliest first */
    uint64_t spent[RECIPE_COUNT];
    Outcome best[RECIPE_COUNT]; /* of those that have spent anything */
    SweepRecipe leader;         /* the one with the best game */
} RecipeBandit;

/* Where it is unclear which recipe suits the task, crews of odd and even number differ. With
 * `keeps_second`, gathering two colors is the likeliest. */
void bandit_init(RecipeBandit *bandit, const SweepPlay *play, bool keeps_second);

/* Finds a recipe that has not played yet and deserves a trial. Its cheapest game must be a small
 * part of `work`. When that is too little for any beam, a likely purge deserves one too. `unit` is
 * from executor_unit. */
bool bandit_find_trial(const RecipeBandit *bandit, uint64_t unit, uint64_t work,
                       SweepRecipe *recipe);

/* The likeliest recipe, if it has not played yet. Otherwise the recipe that will have had the least
 * work in proportion to its weight. */
SweepRecipe bandit_pick(const RecipeBandit *bandit, uint64_t unit);

/* Notes a game that is mostly this recipe's. */
void bandit_note(RecipeBandit *bandit, SweepRecipe recipe, Outcome outcome);

#endif
