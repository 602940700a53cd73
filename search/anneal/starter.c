#include "search/anneal/starter.h"

#include "base/numbers.h"
#include "search/beam/plan.h"

#ifndef SAMEBOT_BUNDLE
#include "search/beam/judges.h"
#endif

enum {
    STARTER_MOVE_POSITIONS = 8,   /* a move of a playout takes about as long as so many */
    STARTER_AREA_A_POSITION = 12, /* a pass makes a position for so much of width * blocks^2 */
    STARTER_MAX_WIDTH = 1 << 16,
};

/* Random moves, which spare the plan's colors for as long as they can. */
static void starter_play_out(Starter *starter, Plan plan, Script *script) {
    Recorder *recorder = starter->recorder;
    Rng *rng = worker_rng(starter->worker);
    script->count = 0;
    recorder_seek(recorder, script);
    for (uint32_t count = 0; (count = recorder_list(recorder)) > 0;) {
        const Group *chosen = recorder->groups;
        uint32_t best = 0;
        for (const Group *group = recorder->groups; group < recorder->groups + count; group++) {
            const uint32_t merit =
                group->color == plan.saved
                    ? group->size
                    : (group->color == plan.second ? 1U << 16 : 1U << 17) + rng_below(rng, 1 << 16);
            chosen = merit > best ? group : chosen;
            best = MAX(best, merit);
        }
        recorder_play(recorder, script, chosen->move);
        worker_spend(starter->worker, STARTER_MOVE_POSITIONS);
    }
}

#ifndef SAMEBOT_BUNDLE
/* False if the beam cannot run on this board, in this memory or for so little. */
static bool starter_run_beam(Starter *starter, uint32_t number, Plan plan, uint64_t positions,
                             Script *script) {
    const Task *task = worker_task(starter->worker);
    const Settings *settings = worker_settings(starter->worker);
    const Judges judges = judges_for(task, settings->evaluation);
    PassStyle style = judge_style(judges.all[number % judges.count], &task->rules, task->field);
    const uint64_t area = (uint64_t)task->field->blocks * task->field->blocks;
    style.width = (uint32_t)MIN(positions * STARTER_AREA_A_POSITION / area, STARTER_MAX_WIDTH);
    style.plan = number == 0 ? (Plan){0, 0} : plan;
    pass_style_vary(&style, &settings->parameters);
    Shape shape;
    if (style.width == 0 || !kernel_shape(task->field, &shape)) {
        return false;
    }
    if (starter->pass == NULL) {
        starter->pass = pass_open(starter->worker);
    }
    PassResult result;
    const PassStart start = {.field = task->field};
    if (starter->pass == NULL ||
        !pass_run(starter->pass, &start, &style, starter->moves, &result)) {
        return false;
    }
    recorder_read(starter->recorder, script, starter->moves, result.outcome.moves);
    return true;
}

void starter_close(Starter *starter) {
    pass_close(starter->pass);
}
#else
/* The bundle has no room for the beam. */
#define starter_run_beam(...) false
void starter_close(Starter *starter) {}
#endif

void starter_play(Starter *starter, uint32_t number, uint64_t positions, Script *script) {
    const Parameters *parameters = worker_parameters(starter->worker);
    const Plan plan = plan_draw(worker_task(starter->worker)->field, worker_rng(starter->worker),
                                (uint32_t)parameters->anneal_first_luck,
                                (uint32_t)parameters->anneal_second_luck);
    if (!starter_run_beam(starter, number, plan, positions, script)) {
        starter_play_out(starter, plan, script);
    }
}
