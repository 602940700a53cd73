#include "search/sweep/menu.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "search/traits.h"

enum {
    MENU_LEADER = 48,
    MENU_DOUBT = 15,        /* in the ease that a recipe needs */
    MENU_CLOSE_PERCENT = 6, /* a recipe further behind the leader is taken to be unlikely */
    MENU_COLUMN_LUCK = 300, /* percent more, over the columns: games on few of them vary widely */
    MENU_TRIAL_PARTS = 128, /* a trial may take its odds in so many parts of the work */
    MENU_PURGE_ODDS = 4,    /* for that purpose */
};

static bool menu_is_convex(const Task *task) {
    const uint32_t half = task->field->blocks / task->field->colors / 2;
    const int64_t apart = rules_group(&task->rules, half);
    return apart >= 0 && rules_group(&task->rules, 2 * half) / 3 > apart;
}

/* The ease from which gathering one color scores more than gathering none. It was measured on
 * fourteen shapes, with work for beams of width 2 to 30. */
static uint64_t menu_least_ease(const Field *field, uint64_t work) {
    const uint64_t height = MIN(field->blocks / field->columns, 128);
    return 40 + height / 5 + 35 / CLAMP(work / sweep_plan_guess(field), 2, 35);
}

static void menu_weigh_gathering(Menu *menu, bool is_bold, uint64_t work) {
    const Field *field = menu->task->field;
    const SweepFilter colors = sweep_commonest(field, NULL);
    const uint64_t first = traits_ease(field, field->counts[colors.saved[0]]);
    const uint64_t second = traits_ease(field, field->counts[colors.saved[1]]);
    const uint64_t least = menu_least_ease(field, work);
    uint32_t *odds = menu->odds;
    odds[RECIPE_GATHER_NONE] = first < least + MENU_DOUBT ? MENU_LIKELY : MENU_UNLIKELY;
    odds[RECIPE_GATHER_ONE] = MENU_LIKELY;
    odds[RECIPE_GATHER_TWO] = second >= 100 ? MENU_LIKELY : MENU_UNLIKELY;
    if (field->counts[colors.saved[0]] > field->counts[colors.saved[1]] * 3 / 2) {
        odds[RECIPE_GATHER_TWO] = odds[RECIPE_GATHER_AFTER] = odds[RECIPE_GATHER_BEFORE] =
            MENU_LIKELY;
    }
    if (sweep_sees_blobs(field, (SweepFilter){0})) {
        odds[RECIPE_SAVE_TWO] = odds[RECIPE_SAVE_THREE] = MENU_LIKELY;
    }
    odds[second >= (is_bold ? 200 : 300)               ? RECIPE_GATHER_TWO
         : first >= least - (is_bold ? MENU_DOUBT : 0) ? RECIPE_GATHER_ONE
                                                       : RECIPE_GATHER_NONE] = MENU_LIKELIEST;
}

void menu_init(Menu *menu, const Worker *worker) {
    const Task *task = worker_task(worker);
    const bool is_bold = worker_index(worker) % 2 != 0;
    *menu = (Menu){.task = task};
    uint32_t *odds = menu->odds;
    for (SweepRecipe recipe = 0; recipe <= RECIPE_GATHER_TWO; recipe++) {
        odds[recipe] = MENU_UNLIKELY;
    }
    if (goal_guide(&task->goal) == OBJECTIVE_SCORE && menu_is_convex(task)) {
        menu_weigh_gathering(menu, is_bold, worker_budget(worker));
    } else {
        odds[RECIPE_GATHER_NONE] = is_bold ? MENU_LIKELY : MENU_LIKELIEST;
        odds[RECIPE_GATHER_ONE] = is_bold ? MENU_LIKELIEST : MENU_LIKELY;
    }
    if (task->goal.max_moves < task->field->blocks / 4 || task->goal.objective == OBJECTIVE_MOVES) {
        odds[RECIPE_LARGE_FIRST] = MENU_LIKELIEST;
    }
    if (!menu_is_convex(task)) {
        odds[RECIPE_SMALL_FIRST] = MENU_LIKELIEST;
    }
    for (SweepRecipe recipe = 0; recipe < RECIPE_COUNT; recipe++) {
        if ((worker_parameters(worker)->sweep_recipes_off >> recipe & 1) != 0) {
            odds[recipe] = MENU_NEVER;
        }
        uint32_t at = recipe;
        for (; at > 0 && odds[menu->order[at - 1]] < odds[recipe]; at--) {
            menu->order[at] = menu->order[at - 1];
        }
        menu->order[at] = recipe;
    }
}

static uint64_t menu_least_cost(const Menu *menu, SweepRecipe recipe, uint64_t unit) {
    return recipe <= RECIPE_SAVE_THREE ? menu->task->field->blocks / 2 : 2 * unit;
}

bool menu_find_trial(const Menu *menu, uint64_t unit, uint64_t work, SweepRecipe *recipe) {
    for (uint32_t i = 0; i < RECIPE_COUNT; i++) {
        *recipe = menu->order[i];
        const uint32_t odds =
            MAX(menu->odds[*recipe], *recipe <= RECIPE_SAVE_THREE ? MENU_PURGE_ODDS : 0U);
        /* A beam that has to hurry all the way may score less than a purge. */
        const bool is_safer =
            *recipe <= RECIPE_SAVE_THREE && odds >= MENU_LIKELY && work < 2 * unit;
        if (menu->spent[*recipe] == 0 && menu->odds[*recipe] != MENU_NEVER &&
            (is_safer || menu_least_cost(menu, *recipe, unit) <= work / MENU_TRIAL_PARTS * odds)) {
            return true;
        }
    }
    return false;
}

static uint32_t menu_weight(const Menu *menu, SweepRecipe recipe) {
    if (menu->spent[recipe] == 0) {
        return menu->odds[recipe];
    }
    const Outcome best = menu->best[menu->leader];
    const int64_t percent = MENU_CLOSE_PERCENT + MENU_COLUMN_LUCK / menu->task->field->columns;
    const bool is_close =
        goal_guide(&menu->task->goal) != OBJECTIVE_SCORE ||
        best.score - menu->best[recipe].score <= llabs(best.score) / 100 * percent;
    return (is_close ? menu->odds[recipe] : 1 + menu->odds[recipe] / 8) +
           (recipe == menu->leader ? MENU_LEADER : 0);
}

SweepRecipe menu_pick(const Menu *menu, uint64_t unit) {
    SweepRecipe pick = menu->order[0];
    uint64_t least = UINT64_MAX;
    for (SweepRecipe recipe = 0; recipe < RECIPE_COUNT && menu->spent[menu->order[0]] > 0;
         recipe++) {
        const uint32_t weight = menu_weight(menu, recipe);
        const uint64_t spent = menu->spent[recipe] + 8 * menu_least_cost(menu, recipe, unit);
        if (weight > 0 && spent / weight < least) {
            least = spent / weight;
            pick = recipe;
        }
    }
    return pick;
}

void menu_note(Menu *menu, SweepRecipe recipe, Outcome outcome) {
    const Objective guide = goal_guide(&menu->task->goal);
    if (menu->spent[recipe] == 0 || outcome_compare(guide, outcome, menu->best[recipe]) > 0) {
        menu->best[recipe] = outcome;
    }
    if (menu->spent[menu->leader] == 0 ||
        outcome_compare(guide, outcome, menu->best[menu->leader]) > 0) {
        menu->leader = recipe;
    }
}
