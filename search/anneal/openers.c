#include "search/anneal/openers.h"

#include <string.h>

#include "base/numbers.h"
#include "search/beam/pass.h"
#include "search/sweep/bandit.h"
#include "search/sweep/executor.h"

enum {
    OPENERS_AREA_A_POSITION = 12, /* a pass makes a position for so much of width * blocks^2 */
    OPENERS_MAX_WIDTH = 1 << 16,
    OPENERS_LEAST_UNITS = 2, /* with fewer, a sweep has no beam */
};

#define OPENERS_BEAM RECIPE_COUNT /* stands among the recipes */

struct Openers {
    Worker *worker;
    Pass *pass;
    SweepPlay play;
    Executor executor;
    uint32_t count;
    SweepRecipe kinds[RECIPE_COUNT + 1];
};

static void openers_list_kinds(Openers *openers) {
    const Task *task = worker_task(openers->worker);
    const Parameters *parameters = worker_parameters(openers->worker);
    const uint32_t beam_blocks = (uint32_t)parameters->anneal_beam_blocks;
    RecipeBandit bandit;
    Shape shape;
    bandit_init(&bandit, openers->worker);
    for (uint32_t i = 0; task->field->blocks > beam_blocks && i < RECIPE_COUNT; i++) {
        if (bandit.odds[bandit.order[i]] >= BANDIT_LIKELY) {
            openers->kinds[openers->count++] = bandit.order[i];
        }
    }
    if (task->field->blocks <= 4 * beam_blocks && kernel_shape(task->field, &shape)) {
        openers->kinds[openers->count++] = OPENERS_BEAM;
    }
    if (openers->count == 0) {
        openers->kinds[openers->count++] = bandit.order[0];
    }
}

Openers *openers_open(Worker *worker) {
    Openers *openers = worker_alloc(worker, sizeof *openers);
    if (openers == NULL || (openers->pass = pass_open(worker, NULL)) == NULL ||
        !sweep_play_open(&openers->play, worker)) {
        return NULL;
    }
    openers->worker = worker;
    openers_list_kinds(openers);
    return openers;
}

uint32_t openers_kinds(const Openers *openers) {
    return openers->count;
}

static uint32_t openers_run_beam(Openers *openers, StartOrder order, Plan plan) {
    const Task *task = worker_task(openers->worker);
    const Settings *settings = worker_settings(openers->worker);
    const Evaluators evaluators = evaluators_for(task, settings->evaluation);
    const Evaluator evaluator = evaluators.all[order.number % evaluators.count];
    PassStyle style = {.evaluator = evaluator_on(evaluator, openers->worker, task->field)};
    const uint64_t area = (uint64_t)task->field->blocks * task->field->blocks;
    style.width =
        (uint32_t)MIN(order.positions * OPENERS_AREA_A_POSITION / area, OPENERS_MAX_WIDTH);
    style.plan = order.number == 0 ? (Plan){0, 0} : plan;
    style.noise = settings->parameters.beam_noise;
    PassResult result;
    playout_reset(&openers->play.game);
    return style.width > 0 && pass_run(openers->pass, &openers->play.game, &style, &result)
               ? result.outcome.moves
               : 0;
}

static uint32_t openers_run_sweep(Openers *openers, StartOrder order, SweepRecipe recipe) {
    SweepPlay *play = &openers->play;
    Executor *executor = &openers->executor;
    sweep_play_reset(play);
    play->stopped = false;
    play->ration =
        play->spent + MAX(order.positions, OPENERS_LEAST_UNITS * executor_unit(executor, play));
    executor->log.count = 0;
    sweep_plan_make(&executor->log.plan, play, recipe, order.number >= openers->count);
    executor_start(executor, (ExecutorMark){0}, WINDOW_MAX_WIDTH);
    executor_run(executor, play);
    return play->game.count;
}

uint32_t openers_play(Openers *openers, StartOrder order, Plan plan, Move *moves) {
    /* Another worker may have had memory for more kinds. */
    const SweepRecipe kind = openers->kinds[order.kind % openers->count];
    uint32_t count = kind == OPENERS_BEAM ? openers_run_beam(openers, order, plan) : 0;
    if (count == 0) {
        count = openers_run_sweep(openers, order, kind == OPENERS_BEAM ? RECIPE_SAVE_TWO : kind);
    }
    memcpy(moves, openers->play.game.moves, count * sizeof *moves);
    return count;
}
