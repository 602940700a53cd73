#include "search/sweep/menu.h"

enum {
    MENU_LIKELY = 12,
    MENU_LIKELIEST = 32,
    MENU_LEADER = 48,
    MENU_PURGES_PER_UNIT = 8,
};

static bool menu_is_convex(const Task *task) {
    const uint32_t half = task->field->blocks / task->field->colors / 2;
    const int64_t apart = rules_group(&task->rules, half);
    return apart >= 0 && rules_group(&task->rules, 2 * half) / 3 > apart;
}

/* The lone blocks left in a column grow with the number of colors and hardly with its height, so a
 * color is worth gathering if the height times the square of its share is large enough. */
static SweepRecipe menu_likeliest(const Task *task, SweepFilter colors, uint32_t worker) {
    const Field *field = task->field;
    const uint64_t first = field->counts[colors.saved[0]];
    const uint64_t second = field->counts[colors.saved[1]];
    const uint64_t scale = (uint64_t)field->blocks * field->columns;
    if (task->goal.objective != OBJECTIVE_SCORE || !menu_is_convex(task)) {
        return worker % 2 == 0 ? RECIPE_GATHER_NONE : RECIPE_GATHER_ONE;
    }
    if (second * second >= scale * (worker % 2 == 0 ? 3 : 2)) {
        return RECIPE_GATHER_TWO;
    }
    return first * first * (worker % 2 == 0 ? 1 : 2) >= scale ? RECIPE_GATHER_ONE
                                                              : RECIPE_GATHER_NONE;
}

void menu_init(Menu *menu, const Task *task, uint32_t worker) {
    const Field *field = task->field;
    const SweepFilter colors = sweep_commonest(field, NULL);
    *menu = (Menu){0};
    for (SweepRecipe recipe = 0; recipe <= RECIPE_GATHER_TWO; recipe++) {
        menu->weights[recipe] = 1;
    }
    menu->weights[RECIPE_GATHER_ONE] = 4;
    if (field->counts[colors.saved[0]] > field->counts[colors.saved[1]] * 3 / 2) {
        for (SweepRecipe recipe = RECIPE_GATHER_TWO; recipe < RECIPE_COUNT; recipe++) {
            menu->weights[recipe] = MENU_LIKELY;
        }
    }
    menu->weights[menu_likeliest(task, colors, worker)] = MENU_LIKELIEST;
    if (task->goal.max_moves < field->blocks / 4 || task->goal.objective == OBJECTIVE_MOVES) {
        menu->weights[RECIPE_LARGE_FIRST] = MENU_LIKELIEST;
    }
    if (!menu_is_convex(task)) {
        menu->weights[RECIPE_SMALL_FIRST] = MENU_LIKELIEST;
    }
}

SweepRecipe menu_pick(const Menu *menu, uint64_t unit) {
    SweepRecipe pick = 0;
    uint64_t least = UINT64_MAX;
    for (SweepRecipe recipe = 0; recipe < RECIPE_COUNT; recipe++) {
        /* A leader that merely purges has usually just been first to finish. */
        const bool purges = recipe <= RECIPE_SAVE_THREE;
        const uint32_t lead = recipe == menu->leader && !purges ? MENU_LEADER : 0;
        const uint64_t spent = menu->spent[recipe] + (purges ? unit / MENU_PURGES_PER_UNIT : unit);
        if (menu->weights[recipe] > 0 && spent / (menu->weights[recipe] + lead) < least) {
            least = spent / (menu->weights[recipe] + lead);
            pick = recipe;
        }
    }
    return pick;
}
