#include "search/anneal/starter.h"

#include <string.h>

#include "base/numbers.h"
#include "search/beam/plan.h"

#ifndef SAMEBOT_BUNDLE
#include "search/beam/judges.h"
#include "search/sweep/course.h"
#endif

enum {
    STARTER_MOVE_POSITIONS = 8,   /* a move of a playout takes about as long as so many */
    STARTER_AREA_A_POSITION = 12, /* a pass makes a position for so much of width * blocks^2 */
    STARTER_MAX_WIDTH = 1 << 16,
};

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

#ifndef SAMEBOT_BUNDLE
/* False if the beam cannot run on this board, in this memory or for so little. */
static bool starter_run_beam(Starter *starter, uint32_t number, Plan plan, uint64_t positions) {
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
    for (uint32_t i = 0; i < result.outcome.moves; i++) {
        recorder_play(starter->recorder, starter->moves[i]);
    }
    return true;
}

typedef struct StarterSweep {
    SweepPlay play;
    Course course;
} StarterSweep;

static void starter_close_sweep(Starter *starter) {
    if (starter->sweep != NULL) {
        window_close(&starter->sweep->course.window, starter->worker);
        sweep_play_close(&starter->sweep->play);
        worker_release(starter->worker, starter->sweep);
        starter->sweep = NULL;
    }
}

static bool starter_open_sweep(Starter *starter) {
    if (starter->sweep == NULL &&
        (starter->sweep = worker_alloc(starter->worker, sizeof *starter->sweep)) != NULL) {
        memset(starter->sweep, 0, sizeof *starter->sweep);
        if (!sweep_play_open(&starter->sweep->play, starter->worker)) {
            starter_close_sweep(starter);
        }
    }
    return starter->sweep != NULL;
}

static bool starter_run_sweep(Starter *starter, uint32_t number, SweepRecipe recipe,
                              uint64_t positions) {
    if (!starter_open_sweep(starter)) {
        return false;
    }
    SweepPlay *play = &starter->sweep->play;
    Course *course = &starter->sweep->course;
    sweep_play_reset(play);
    play->stopped = false;
    play->ration = play->spent + MAX(positions, 3 * course_unit(course, play));
    course->log.count = 0;
    sweep_plan_make(&course->log.plan, play, recipe, number > 0);
    course_start(course, (CourseMark){0}, WINDOW_MAX_WIDTH);
    course_run(course, play);
    for (uint32_t i = 0; i < play->count; i++) {
        recorder_play(starter->recorder, play->moves[i]);
    }
    return true;
}

void starter_close(Starter *starter) {
    pass_close(starter->pass);
    starter_close_sweep(starter);
}
#else
/* The bundle has no room for the beam. */
#define starter_run_beam(...) false
#define starter_run_sweep(...) false
void starter_close(Starter *starter) {}
#endif

void starter_play(Starter *starter, uint32_t number, uint64_t positions, Script *script) {
    const Parameters *parameters = worker_parameters(starter->worker);
    const Plan plan = plan_draw(worker_task(starter->worker)->field, worker_rng(starter->worker),
                                (uint32_t)parameters->anneal_first_luck,
                                (uint32_t)parameters->anneal_second_luck);
    recorder_begin(starter->recorder, script);
    if ((parameters->anneal_start > 0 || !starter_run_beam(starter, number, plan, positions)) &&
        (worker_task(starter->worker)->field->blocks < 400 ||
         !starter_run_sweep(starter, number,
                            parameters->anneal_start > 0 ? parameters->anneal_start - 1
                                                         : RECIPE_GATHER_ONE,
                            positions))) {
        starter_play_out(starter, plan);
    }
    recorder_finish(starter->recorder);
}
