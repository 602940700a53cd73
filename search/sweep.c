/* `sweep`, for boards too large to search as a whole: plays planned games, and plays the best of
 * them again from random points. See docs/large-boards.md. */
#include <string.h>

#include "base/numbers.h"
#include "search/strategy.h"
#include "search/sweep_plan.h"

typedef struct {
    SweepPlay play;
    SweepPlan plan;
    Move *best_moves;
    Outcome best;
    uint64_t games;  /* finished so far */
    uint32_t prefix; /* moves of the best game with which this one begins */
    SweepRecipe recipe;
    uint32_t wins[RECIPE_COUNT];
    bool playing, planned;
} Sweep;

static void sweep_close(Worker *worker, void *state) {
    Sweep *sweep = state;
    sweep_play_close(&sweep->play);
    worker_release(worker, sweep->best_moves);
    worker_release(worker, sweep);
}

static void *sweep_open(Worker *worker, uint32_t argument) {
    (void)argument;
    Sweep *sweep = worker_alloc(worker, sizeof *sweep);
    if (sweep == NULL) {
        return NULL;
    }
    memset(sweep, 0, sizeof *sweep);
    sweep->best_moves = worker_alloc(worker, worker_task(worker)->field->blocks * sizeof(Move));
    if (!sweep_play_open(&sweep->play, worker) || sweep->best_moves == NULL) {
        sweep_close(worker, sweep);
        return NULL;
    }
    return sweep;
}

static bool sweep_prefers(const Sweep *sweep, Outcome outcome) {
    const Goal *goal = &sweep->play.task->goal;
    const bool by_blocks = goal->clearing_only && goal->objective == OBJECTIVE_SCORE;
    return outcome_compare(by_blocks ? OBJECTIVE_BLOCKS : goal->objective, outcome, sweep->best) >
           0;
}

static SweepRecipe sweep_pick_recipe(Sweep *sweep) {
    uint32_t total = 0;
    for (size_t recipe = 0; recipe < RECIPE_COUNT; recipe++) {
        total += sweep->wins[recipe] + 1;
    }
    uint32_t draw = rng_below(sweep->play.rng, total);
    SweepRecipe recipe = 0;
    while (draw > sweep->wins[recipe]) {
        draw -= sweep->wins[recipe++] + 1;
    }
    return recipe;
}

static void sweep_begin_game(Sweep *sweep) {
    SweepPlay *play = &sweep->play;
    Outcome shared;
    sweep_play_reset(play);
    sweep->playing = true;
    sweep->planned = false;
    sweep->prefix = 0;
    if (sweep->games < RECIPE_COUNT) {
        sweep->recipe = (SweepRecipe)sweep->games;
        return;
    }
    if (worker_best(play->worker, NULL, &shared) && sweep_prefers(sweep, shared)) {
        worker_best(play->worker, sweep->best_moves, &sweep->best);
    }
    sweep->recipe = sweep_pick_recipe(sweep);
    sweep->prefix = rng_below(play->rng, 4) == 0 ? 0 : rng_below(play->rng, sweep->best.moves);
}

static bool sweep_replay_prefix(Sweep *sweep) {
    SweepPlay *play = &sweep->play;
    while (play->count < sweep->prefix && !play->stopped) {
        sweep_play_take(play,
                        field_group(&play->field, &play->flood, sweep->best_moves[play->count]));
    }
    return play->count == sweep->prefix;
}

static void sweep_end_game(Sweep *sweep) {
    SweepPlay *play = &sweep->play;
    const Outcome outcome = sweep_play_outcome(play);
    if (sweep->games == 0 || sweep_prefers(sweep, outcome)) {
        memcpy(sweep->best_moves, play->moves, play->count * sizeof *play->moves);
        sweep->best = outcome;
        sweep->wins[sweep->recipe] += 4;
        worker_offer(play->worker, play->moves, play->count, outcome);
    }
    sweep->games++;
    sweep->playing = false;
}

static bool sweep_round(Worker *worker, void *state) {
    Sweep *sweep = state;
    SweepPlay *play = &sweep->play;
    play->stopped = false;
    if (!sweep->playing) {
        sweep_begin_game(sweep);
    }
    if (!sweep->planned && sweep_replay_prefix(sweep)) {
        sweep_plan_make(&sweep->plan, play, sweep->recipe, sweep->games >= RECIPE_COUNT);
        sweep->planned = true;
    }
    if (sweep->planned && sweep_plan_run(&sweep->plan, play)) {
        sweep_end_game(sweep);
    } else if (sweep->games == 0 && worker_stopping(worker)) {
        worker_offer(worker, play->moves, play->count, sweep_play_outcome(play));
    }
    return true;
}

const Strategy sweep_strategy = {
    .name = "sweep",
    .summary = "gather the commonest colors on boards too large to search as a whole",
    .open = sweep_open,
    .round = sweep_round,
    .close = sweep_close,
};
