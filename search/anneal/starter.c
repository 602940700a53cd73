#include "search/anneal/starter.h"

#include "base/numbers.h"

enum { STARTER_MOVE_POSITIONS = 8 }; /* a move of a playout takes about as long as so many */

uint32_t starter_kinds(const Starter *starter) {
    return starter->openers != NULL ? openers_kinds(starter->openers) : 1;
}

/* Random moves, which spare the plan's colors for as long as they can. */
static void starter_play_out(Starter *starter, Plan plan) {
    Recorder *recorder = starter->recorder;
    const Task *task = worker_task(starter->worker);
    Rng *rng = worker_rng(starter->worker);
    Group *groups = worker_alloc(starter->worker, task->field->blocks * sizeof *groups);
    uint32_t count = 0;
    while (groups != NULL && (count = field_groups(&recorder->field, &recorder->flood,
                                                   task->rules.min_group, groups)) > 0) {
        const Group *chosen = groups;
        uint32_t best = 0;
        for (const Group *group = groups; group < groups + count; group++) {
            const uint32_t merit =
                group->color == plan.saved
                    ? group->size
                    : (group->color == plan.second ? 1U << 16 : 1U << 17) + rng_below(rng, 1 << 16);
            chosen = merit > best ? group : chosen;
            best = MAX(best, merit);
        }
        recorder_play(recorder, chosen->move);
        worker_spend(starter->worker, STARTER_MOVE_POSITIONS);
    }
    worker_release(starter->worker, groups);
}

void starter_play(Starter *starter, StartOrder order, Script *script) {
    const Parameters *parameters = worker_parameters(starter->worker);
    const Plan plan = plan_draw(worker_task(starter->worker)->field, worker_rng(starter->worker),
                                (uint32_t)parameters->anneal_first_luck,
                                (uint32_t)parameters->anneal_second_luck);
    if (starter->openers != NULL) {
        const uint32_t count = openers_play(starter->openers, order, plan, starter->moves);
        recorder_read(starter->recorder, script, starter->moves, count);
        return;
    }
    recorder_begin(starter->recorder, script);
    starter_play_out(starter, plan);
    recorder_finish(starter->recorder);
}
