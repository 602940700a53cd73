/* Shares the work of `sweep` among its recipes. */
#ifndef SAMEBOT_SEARCH_SWEEP_MENU_H
#define SAMEBOT_SEARCH_SWEEP_MENU_H

#include "search/sweep/plan.h"

typedef struct {
    uint32_t weights[RECIPE_COUNT]; /* by what the task suggests; 0 for never */
    uint64_t spent[RECIPE_COUNT];
    SweepRecipe leader; /* that of the best game */
} Menu;

/* Where it is unclear which recipe suits the task, workers of odd and even index differ. */
void menu_init(Menu *menu, const Task *task, uint32_t worker);

/* The recipe that will have had the least work for its weight. See course_unit for `unit`. */
SweepRecipe menu_pick(const Menu *menu, uint64_t unit);

#endif
