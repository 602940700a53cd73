#include "search/sweep/bandit.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "search/traits.h"

enum {
    BANDIT_LEADER = 48,
    BANDIT_DOUBT = 15,        /* how far bandit_least_pairs may be off */
    BANDIT_CLOSE_PERCENT = 6, /* a recipe further behind the leader is taken to be unlikely */
    BANDIT_COLUMN_LUCK = 300, /* over the columns, it adds to that percentage: narrow boards vary */
    BANDIT_TRIAL_PARTS = 128, /* a trial may take odds / 128 of the work */
    BANDIT_PURGE_ODDS = 4,    /* the least odds that a purge counts as having for its trial */
};

/* Whether one large group scores far more than two of half its size, so that gathering pays. */
static bool bandit_is_convex(const Task *task) {
    const uint32_t half = task->field->blocks / task->field->colors / 2;
    const int64_t apart = rules_group(&task->rules, half);
    return apart >= 0 && rules_group(&task->rules, 2 * half) / 3 > apart;
}

/* The traits_pairs_a_column from which gathering one color scores more than gathering none. It was
 * measured on fourteen shapes, with work for beams of width 2 to 30. */
static uint64_t bandit_least_pairs(const Field *field, uint64_t work) {
    const uint64_t height = MIN(field->blocks / field->columns, 128);
    return 40 + height / 5 + 35 / CLAMP(work / sweep_plan_guess(field), 2, 35);
}

static void bandit_weigh_gathering(RecipeBandit *bandit, bool is_bold, uint64_t work) {
    const Field *field = bandit->task->field;
    const SweepFilter colors = sweep_commonest(field, NULL);
    const uint64_t first = traits_pairs_a_column(field, field->counts[colors.saved[0]]);
    const uint64_t second = traits_pairs_a_column(field, field->counts[colors.saved[1]]);
    const uint64_t least = bandit_least_pairs(field, work);
    uint32_t *odds = bandit->odds;
    odds[RECIPE_GATHER_NONE] = first < least + BANDIT_DOUBT ? BANDIT_LIKELY : BANDIT_UNLIKELY;
    odds[RECIPE_GATHER_ONE] = BANDIT_LIKELY;
    odds[RECIPE_GATHER_TWO] = second >= 100 ? BANDIT_LIKELY : BANDIT_UNLIKELY;
    if (field->counts[colors.saved[0]] > field->counts[colors.saved[1]] * 3 / 2) {
        odds[RECIPE_GATHER_TWO] = odds[RECIPE_GATHER_AFTER] = odds[RECIPE_GATHER_BEFORE] =
            BANDIT_LIKELY;
    }
    if (sweep_sees_blobs(field, (SweepFilter){0})) {
        odds[RECIPE_SAVE_TWO] = odds[RECIPE_SAVE_THREE] = BANDIT_LIKELY;
    }
    odds[second >= (is_bold ? 200 : 300)                 ? RECIPE_GATHER_TWO
         : first >= least - (is_bold ? BANDIT_DOUBT : 0) ? RECIPE_GATHER_ONE
                                                         : RECIPE_GATHER_NONE] = BANDIT_LIKELIEST;
}

void bandit_init(RecipeBandit *bandit, const SweepPlay *play, bool keeps_second) {
    const Worker *worker = play->worker;
    const Task *task = worker_task(worker);
    const bool is_bold = play->crew->number % 2 != 0;
    *bandit = (RecipeBandit){.task = task};
    uint32_t *odds = bandit->odds;
    for (SweepRecipe recipe = 0; recipe <= RECIPE_GATHER_TWO; recipe++) {
        odds[recipe] = BANDIT_UNLIKELY;
    }
    if (goal_guide(&task->goal) == OBJECTIVE_SCORE && bandit_is_convex(task)) {
        bandit_weigh_gathering(bandit, is_bold, sweep_play_budget(play));
        if (keeps_second) {
            odds[RECIPE_GATHER_ONE] = BANDIT_UNLIKELY;
            odds[RECIPE_GATHER_TWO] = BANDIT_LIKELIEST;
        }
    } else {
        odds[RECIPE_GATHER_NONE] = is_bold ? BANDIT_LIKELY : BANDIT_LIKELIEST;
        odds[RECIPE_GATHER_ONE] = is_bold ? BANDIT_LIKELIEST : BANDIT_LIKELY;
    }
    if (task_is_short(task) || task->goal.objective == OBJECTIVE_MOVES) {
        odds[RECIPE_LARGE_FIRST] = BANDIT_LIKELIEST;
    }
    if (!bandit_is_convex(task)) {
        odds[RECIPE_SMALL_FIRST] = BANDIT_LIKELIEST;
    }
    for (SweepRecipe recipe = 0; recipe < RECIPE_COUNT; recipe++) {
        if ((worker_parameters(worker)->sweep_recipes_off >> recipe & 1) != 0) {
            odds[recipe] = BANDIT_NEVER;
        }
        uint32_t at = recipe;
        for (; at > 0 && odds[bandit->order[at - 1]] < odds[recipe]; at--) {
            bandit->order[at] = bandit->order[at - 1];
        }
        bandit->order[at] = recipe;
    }
}

static uint64_t bandit_least_cost(const RecipeBandit *bandit, SweepRecipe recipe, uint64_t unit) {
    return recipe <= RECIPE_SAVE_THREE ? bandit->task->field->blocks / 2 : 2 * unit;
}

bool bandit_find_trial(const RecipeBandit *bandit, uint64_t unit, uint64_t work,
                       SweepRecipe *recipe) {
    for (uint32_t i = 0; i < RECIPE_COUNT; i++) {
        *recipe = bandit->order[i];
        const uint32_t odds =
            MAX(bandit->odds[*recipe], *recipe <= RECIPE_SAVE_THREE ? BANDIT_PURGE_ODDS : 0U);
        /* A beam that has to hurry all the way may score less than a purge. */
        const bool is_safer =
            *recipe <= RECIPE_SAVE_THREE && odds >= BANDIT_LIKELY && work < 2 * unit;
        if (bandit->spent[*recipe] == 0 && bandit->odds[*recipe] != BANDIT_NEVER &&
            (is_safer ||
             bandit_least_cost(bandit, *recipe, unit) <= work / BANDIT_TRIAL_PARTS * odds)) {
            return true;
        }
    }
    return false;
}

static uint32_t bandit_weight(const RecipeBandit *bandit, SweepRecipe recipe) {
    if (bandit->spent[recipe] == 0) {
        return bandit->odds[recipe];
    }
    const Outcome best = bandit->best[bandit->leader];
    const int64_t percent =
        BANDIT_CLOSE_PERCENT + BANDIT_COLUMN_LUCK / bandit->task->field->columns;
    const bool is_close =
        goal_guide(&bandit->task->goal) != OBJECTIVE_SCORE ||
        best.score - bandit->best[recipe].score <= llabs(best.score) / 100 * percent;
    return (is_close ? bandit->odds[recipe] : 1 + bandit->odds[recipe] / 8) +
           (recipe == bandit->leader ? BANDIT_LEADER : 0);
}

SweepRecipe bandit_pick(const RecipeBandit *bandit, uint64_t unit) {
    SweepRecipe pick = bandit->order[0];
    uint64_t least = UINT64_MAX;
    for (SweepRecipe recipe = 0; recipe < RECIPE_COUNT && bandit->spent[bandit->order[0]] > 0;
         recipe++) {
        const uint32_t weight = bandit_weight(bandit, recipe);
        const uint64_t spent = bandit->spent[recipe] + 8 * bandit_least_cost(bandit, recipe, unit);
        if (weight > 0 && spent / weight < least) {
            least = spent / weight;
            pick = recipe;
        }
    }
    return pick;
}

void bandit_note(RecipeBandit *bandit, SweepRecipe recipe, Outcome outcome) {
    const Objective guide = goal_guide(&bandit->task->goal);
    if (bandit->spent[recipe] == 0 || outcome_compare(guide, outcome, bandit->best[recipe]) > 0) {
        bandit->best[recipe] = outcome;
    }
    if (bandit->spent[bandit->leader] == 0 ||
        outcome_compare(guide, outcome, bandit->best[bandit->leader]) > 0) {
        bandit->leader = recipe;
    }
}
