#include "search/sweep/course.h"

#include "base/numbers.h"
#include "search/sweep/style.h"

enum {
    COURSE_LEAST_HURRY = 16,
    COURSE_FIXED_POINT = 4096,
    COURSE_FLOOR_ROWS = 8, /* the lowest band of a descent costs as if it had so many more */
};

/* The pass up is cheap, and gains most from a wider beam. */
static uint32_t course_link_widths(const SweepPlay *play) {
    return (uint32_t)worker_parameters(play->worker)->sweep_link_widths;
}

static uint64_t course_correct(const Course *course, const SweepPlay *play, uint64_t guess) {
    const uint64_t trust = sweep_plan_guess(play->task->field) / 4;
    const uint64_t ratio =
        (course->measured + trust) * COURSE_FIXED_POINT / (course->guessed + trust);
    return guess * ratio / COURSE_FIXED_POINT + 1;
}

uint64_t course_unit(const Course *course, const SweepPlay *play) {
    return course_correct(course, play, sweep_plan_guess(play->task->field));
}

void course_start(Course *course, CourseMark mark, uint32_t width) {
    course->at = mark;
    course->width = width;
    course->doing = COURSE_BETWEEN;
}

/* The share of the stage that is still to do, out of COURSE_FIXED_POINT. */
static uint32_t course_stage_left(const Course *course) {
    const CourseMark *at = &course->at;
    if (course->log.plan.stages[at->stage].kind == STAGE_ASCEND) {
        return COURSE_FIXED_POINT -
               MIN(at->edge, at->height) * COURSE_FIXED_POINT / MAX(at->height, 1);
    }
    if (at->edge == 0) {
        return 0;
    }
    /* The lower a band, the more lies above it. */
    const uint32_t done =
        (at->height - at->edge) * COURSE_FIXED_POINT / (at->height + COURSE_FLOOR_ROWS);
    return COURSE_FIXED_POINT - (done + done * done / COURSE_FIXED_POINT) / 2;
}

/* The widest beam with which the game still ends in time, or 0 if it must go without. A beam of
 * width w costs about w + 1 units. A band that has begun goes on unless time is really short. */
static uint32_t course_width(const Course *course, const SweepPlay *play, bool has_begun) {
    const SweepPlan *plan = &course->log.plan;
    const SweepStage *stage = &plan->stages[course->at.stage];
    uint64_t cost = stage->cost * course->left / COURSE_FIXED_POINT;
    for (uint32_t later = course->at.stage + 1; later < plan->count; later++) {
        cost += plan->stages[later].cost;
    }
    const uint64_t needed = course_correct(course, play, cost);
    const uint64_t to_finish = play->field.blocks / 2 + play->count;
    const uint64_t budget = sweep_play_budget(play);
    const uint64_t spare = (budget - MIN(budget, to_finish)) / 16 * 15;
    if (stage->kind == STAGE_ASCEND && spare > 0) {
        const uint64_t affordable = spare * course_link_widths(play) / needed;
        return (uint32_t)MIN(MAX(affordable, course_link_widths(play) + 1) -
                                 course_link_widths(play),
                             (uint64_t)course->width * course_link_widths(play));
    }
    return (uint32_t)MIN(MAX(spare / needed, 1U + (has_begun && spare > needed / 2)) - 1,
                         course->width);
}

static PassOrder course_order(const Course *course, const SweepPlay *play) {
    const SweepStage *stage = &course->log.plan.stages[course->at.stage];
    const uint8_t *saved = stage->filter.saved;
    const bool ascends = stage->kind == STAGE_ASCEND;
    const SweepStyleId descent = saved[1] != 0 ? STYLE_THIN : STYLE_GATHER;
    const SweepStyleId ascent = saved[1] != 0 ? STYLE_LINK : STYLE_JOIN;
    const SweepStyle *tuned = worker_settings(play->worker)->sweep_styles;
    return (PassOrder){(tuned != NULL ? tuned : sweep_styles) + (ascends ? ascent : descent),
                       ascends, saved[0], saved[1], course->log.plan.price};
}

static void course_next_stage(Course *course) {
    course->at = (CourseMark){.stage = course->at.stage + 1};
    course->doing = COURSE_BETWEEN;
}

static void course_start_purge(Course *course, SweepFilter filter) {
    sweep_purge_start(&course->purge, filter);
    course->doing = COURSE_PURGING;
}

/* Without time for search, a descent purges down to a lower band. An ascent ends, and the second
 * color goes wherever the first has not been linked yet. */
static void course_hurry(Course *course, const SweepStage *stage) {
    CourseMark *at = &course->at;
    SweepFilter filter = stage->filter;
    if (stage->kind == STAGE_ASCEND) {
        filter.saved[1] = 0;
        filter.floor = at->edge;
    } else {
        at->edge = filter.floor = at->edge > COURSE_LEAST_HURRY ? at->edge * 3 / 4 : 0;
    }
    course_start_purge(course, filter);
}

/* The width is set for each window, so that the game is never left half done. */
static void course_start_window(Course *course, SweepPlay *play, const SweepStage *stage,
                                bool has_begun) {
    const uint32_t width =
        window_reserve(&course->window, play->worker, course_width(course, play, has_begun));
    if (width == 0) {
        course_hurry(course, stage);
        return;
    }
    if (!has_begun) {
        course->at.edge =
            pass_start_band(&course->pass, play, course_order(course, play), course->at.edge);
    }
    course->window_start = play->spent;
    pass_next_window(&course->pass, &course->window, play, width);
    const uint32_t after = course_stage_left(course);
    const uint32_t left = MIN(course->left, after + (course->band_left - after) * course->pass.end /
                                                        play->field.columns);
    const uint32_t units =
        1 + (stage->kind == STAGE_ASCEND ? width / course_link_widths(play) : width);
    course->window_guess = stage->cost * (course->left - left) * units / COURSE_FIXED_POINT;
    course->left = left;
    course->doing = COURSE_IN_WINDOW;
}

static void course_start_band(Course *course, SweepPlay *play, const SweepStage *stage) {
    CourseMark *at = &course->at;
    if (at->height == 0) {
        const uint32_t usual_height = play->field.blocks / play->field.columns * 9 / 8 + 1;
        at->height = stage->kind == STAGE_DESCEND  ? sweep_play_height(play)
                     : stage->kind == STAGE_ASCEND ? usual_height
                                                   : 1;
        at->edge = stage->kind == STAGE_ASCEND ? 0 : at->height;
    }
    course->band_left = course->left = course_stage_left(course);
    course_start_window(course, play, stage, false);
}

static void course_end_purge(Course *course, const SweepStage *stage) {
    course->doing = COURSE_BETWEEN;
    if (stage->kind != STAGE_DESCEND || course->at.edge == 0) {
        course_next_stage(course);
    }
}

static void course_end_window(Course *course, SweepPlay *play, const SweepStage *stage) {
    course->guessed += course->window_guess;
    course->measured += play->spent - course->window_start;
    if (course->pass.end > 0 && play->field.blocks > 0 && sweep_play_can_move(play)) {
        course_start_window(course, play, stage, true);
    } else if (stage->kind != STAGE_ASCEND) {
        course_start_purge(course, pass_harvest(&course->pass));
    } else if (course->at.edge < sweep_play_height(play)) {
        course->doing = COURSE_BETWEEN;
    } else {
        course_next_stage(course);
    }
}

static void course_start_step(Course *course, SweepPlay *play, const SweepStage *stage) {
    const uint32_t most_moves = play->task->goal.max_moves;
    CourseLog *log = &course->log;
    course->at.moves = play->count;
    const bool is_new = log->count == 0 || log->marks[log->count - 1].moves < play->count;
    if (is_new && log->count < COURSE_MAX_MARKS && stage->kind != STAGE_TAKE) {
        log->marks[log->count++] = course->at;
    }
    play->limit = most_moves - MIN(most_moves, stage->reserve);
    if (!sweep_play_can_move(play) || play->field.blocks == 0) {
        course_next_stage(course);
    } else if (stage->kind == STAGE_TAKE) {
        sweep_play_take_largest(play, stage->filter.saved[0]);
        course_next_stage(course);
    } else if (stage->kind == STAGE_PURGE) {
        course_start_purge(course, stage->filter);
    } else {
        course_start_band(course, play, stage);
    }
}

bool course_run(Course *course, SweepPlay *play) {
    while (course->at.stage < course->log.plan.count) {
        const SweepStage *stage = &course->log.plan.stages[course->at.stage];
        if (play->stopped) {
            return false;
        }
        if (course->doing == COURSE_BETWEEN) {
            course_start_step(course, play, stage);
        }
        if (course->doing == COURSE_PURGING && sweep_purge_run(&course->purge, play)) {
            course_end_purge(course, stage);
        } else if (course->doing == COURSE_IN_WINDOW && window_run(&course->window, play)) {
            course_end_window(course, play, stage);
        }
    }
    return true;
}
