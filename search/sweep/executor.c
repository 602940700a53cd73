#include "search/sweep/executor.h"

#include "base/numbers.h"
#include "search/sweep/style.h"

enum {
    EXECUTOR_LEAST_HURRY = 16,
    EXECUTOR_FIXED_POINT = 4096,
    EXECUTOR_FLOOR_ROWS = 8, /* a descent's lowest slab costs as if it had this many more rows */
};

/* How many times wider an ascent's beam is. An ascent is cheap, and gains most from width. */
static uint32_t executor_link_widths(const SweepPlay *play) {
    return (uint32_t)worker_parameters(play->worker)->sweep_link_widths;
}

/* Scales a guess at some work by how far the guesses for the windows so far were off. */
static uint64_t executor_correct(const Executor *executor, const SweepPlay *play, uint64_t guess) {
    const uint64_t trust = sweep_plan_guess(play->game.task->field) / 4;
    const uint64_t ratio =
        (executor->measured + trust) * EXECUTOR_FIXED_POINT / (executor->guessed + trust);
    return guess * ratio / EXECUTOR_FIXED_POINT + 1;
}

uint64_t executor_unit(const Executor *executor, const SweepPlay *play) {
    return executor_correct(executor, play, sweep_plan_guess(play->game.task->field));
}

void executor_start(Executor *executor, ExecutorMark mark, uint32_t width) {
    executor->at = mark;
    executor->width = width;
    executor->doing = EXECUTOR_BETWEEN;
}

/* The share of the stage that is still to do, out of EXECUTOR_FIXED_POINT. */
static uint32_t executor_stage_left(const Executor *executor) {
    const ExecutorMark *at = &executor->at;
    if (executor->log.plan.stages[at->stage].kind == STAGE_ASCEND) {
        return EXECUTOR_FIXED_POINT -
               MIN(at->edge, at->height) * EXECUTOR_FIXED_POINT / MAX(at->height, 1);
    }
    if (at->edge == 0) {
        return 0;
    }
    /* The lower a slab, the more lies above it. */
    const uint32_t done =
        (at->height - at->edge) * EXECUTOR_FIXED_POINT / (at->height + EXECUTOR_FLOOR_ROWS);
    return EXECUTOR_FIXED_POINT - (done + done * done / EXECUTOR_FIXED_POINT) / 2;
}

/* The widest beam with which the game still ends in time, or 0 if it must go without. A beam of
 * width w costs about w + 1 units. A slab that has begun goes on unless time is really short. */
static uint32_t executor_width(const Executor *executor, const SweepPlay *play, bool has_begun) {
    const SweepPlan *plan = &executor->log.plan;
    const SweepStage *stage = &plan->stages[executor->at.stage];
    uint64_t cost = stage->cost * executor->left / EXECUTOR_FIXED_POINT;
    for (uint32_t later = executor->at.stage + 1; later < plan->count; later++) {
        cost += plan->stages[later].cost;
    }
    const uint64_t needed = executor_correct(executor, play, cost);
    /* One worker finishes the game, while the rest of the crew's time passes too. */
    const uint64_t to_finish =
        (uint64_t)(play->game.field.blocks / 2 + play->game.count) * play->crew->size;
    const uint64_t budget = sweep_play_budget(play);
    const uint64_t spare = (budget - MIN(budget, to_finish)) / 16 * 15;
    if (stage->kind == STAGE_ASCEND && spare > 0) {
        const uint64_t affordable = spare * executor_link_widths(play) / needed;
        return (uint32_t)MIN(MAX(affordable, executor_link_widths(play) + 1) -
                                 executor_link_widths(play),
                             (uint64_t)executor->width * executor_link_widths(play));
    }
    return (uint32_t)MIN(MAX(spare / needed, 1U + (has_begun && spare > needed / 2)) - 1,
                         executor->width);
}

static SlabOrder executor_order(const Executor *executor, const SweepPlay *play) {
    const SweepStage *stage = &executor->log.plan.stages[executor->at.stage];
    const uint8_t *saved = stage->filter.saved;
    const bool ascends = stage->kind == STAGE_ASCEND;
    const SweepStyleId descent = saved[1] != 0 ? STYLE_THIN : STYLE_GATHER;
    const SweepStyleId ascent = saved[1] != 0 ? STYLE_LINK : STYLE_JOIN;
    const SweepStyle *tuned = worker_settings(play->worker)->sweep_styles;
    return (SlabOrder){(tuned != NULL ? tuned : sweep_styles) + (ascends ? ascent : descent),
                       ascends, saved[0], saved[1], executor->log.plan.price};
}

static void executor_next_stage(Executor *executor) {
    executor->at = (ExecutorMark){.stage = executor->at.stage + 1};
    executor->doing = EXECUTOR_BETWEEN;
}

static void executor_start_purge(Executor *executor, SweepFilter filter) {
    sweep_purge_start(&executor->purge, filter);
    executor->doing = EXECUTOR_PURGING;
}

/* For when there is no time to search. A descent then purges down to a lower slab. An ascent ends,
 * and the second color is purged from the rows that it has not reached. */
static void executor_hurry(Executor *executor, const SweepStage *stage) {
    ExecutorMark *at = &executor->at;
    SweepFilter filter = stage->filter;
    if (stage->kind == STAGE_ASCEND) {
        filter.saved[1] = 0;
        filter.floor = at->edge;
    } else {
        at->edge = filter.floor = at->edge > EXECUTOR_LEAST_HURRY ? at->edge * 3 / 4 : 0;
    }
    executor_start_purge(executor, filter);
}

static void executor_start_window(Executor *executor, SweepPlay *play, ExecutorHand *hand,
                                  uint32_t width) {
    const SweepStage *stage = &executor->log.plan.stages[executor->at.stage];
    Slab *slab = &executor->slab;
    const SubboardJob job = slab_take_window(slab, hand->index, &play->game.field);
    window_start(&hand->window, play, &job, width);
    const uint32_t after = executor_stage_left(executor);
    const uint32_t left =
        MIN(executor->left, after + (executor->slab_left - after) * slab->waiting / slab->count);
    const uint32_t units =
        1 + (stage->kind == STAGE_ASCEND ? width / executor_link_widths(play) : width);
    hand->guess = stage->cost * (executor->left - left) * units / EXECUTOR_FIXED_POINT;
    executor->left = left;
}

/* A worker that has others waiting for its window plays what it has when its round ends. */
static void executor_run_window(Executor *executor, SweepPlay *play, ExecutorHand *hand) {
    SweepWindow *window = &hand->window;
    const bool is_alone = play->crew->size == 1;
    sweep_play_leave(play);
    const bool is_over = window_search(window);
    sweep_play_enter(play, window->worker);
    play->stopped |= window->stopped;
    executor->is_paused = is_alone && !is_over;
    if (!executor->is_paused) {
        const uint64_t before = play->spent;
        play->spent += window->spent;
        window_commit(window, play);
        executor->guessed += hand->guess;
        executor->measured += play->spent - before;
        slab_note_played(&executor->slab, hand->index);
        pthread_cond_broadcast(&play->crew->changed);
    }
}

static void executor_start_slab(Executor *executor, SweepPlay *play, const SweepStage *stage) {
    ExecutorMark *at = &executor->at;
    if (at->height == 0) {
        const uint32_t usual_height =
            play->game.field.blocks / play->game.field.columns * 9 / 8 + 1;
        at->height = stage->kind == STAGE_DESCEND  ? sweep_play_height(play)
                     : stage->kind == STAGE_ASCEND ? usual_height
                                                   : 1;
        at->edge = stage->kind == STAGE_ASCEND ? 0 : at->height;
    }
    executor->slab_left = executor->left = executor_stage_left(executor);
    if (executor_width(executor, play, false) == 0) {
        executor_hurry(executor, stage);
    } else {
        at->edge = slab_start(&executor->slab, play, executor_order(executor, play), at->edge);
        executor->doing = EXECUTOR_IN_SLAB;
    }
}

static void executor_end_purge(Executor *executor, const SweepStage *stage) {
    executor->doing = EXECUTOR_BETWEEN;
    if (stage->kind != STAGE_DESCEND || executor->at.edge == 0) {
        executor_next_stage(executor);
    }
}

static void executor_end_slab(Executor *executor, const SweepPlay *play, const SweepStage *stage) {
    if (stage->kind != STAGE_ASCEND) {
        executor_start_purge(executor, slab_harvest(&executor->slab));
    } else if (executor->at.edge < sweep_play_height(play)) {
        executor->doing = EXECUTOR_BETWEEN;
    } else {
        executor_next_stage(executor);
    }
}

/* Plays a window, or ends the slab. False if it has waited for the others instead. The width is set
 * for each window, so that the game is never left half done. */
static bool executor_run_slab(Executor *executor, SweepPlay *play, ExecutorHand *hand) {
    const SweepStage *stage = &executor->log.plan.stages[executor->at.stage];
    const Slab *slab = &executor->slab;
    if (executor->is_paused) {
        executor_run_window(executor, play, hand);
        return true;
    }
    const bool goes_on =
        slab->waiting > 0 && play->game.field.blocks > 0 && sweep_play_can_move(play);
    hand->index = slab_free_window(slab);
    const uint32_t width =
        goes_on && hand->index < slab->count
            ? window_reserve(&hand->window, play->worker, executor_width(executor, play, true))
            : 0;
    if (width > 0) {
        executor_start_window(executor, play, hand, width);
        executor_run_window(executor, play, hand);
    } else if (slab->taken > 0) {
        sweep_play_wait(play);
        return false;
    } else if (goes_on) {
        executor_hurry(executor, stage);
    } else {
        executor_end_slab(executor, play, stage);
    }
    return true;
}

static void executor_start_next(Executor *executor, SweepPlay *play, const SweepStage *stage) {
    const uint32_t most_moves = play->game.task->goal.max_moves;
    ExecutorLog *log = &executor->log;
    executor->at.moves = play->game.count;
    const bool is_new = log->count == 0 || log->marks[log->count - 1].moves < play->game.count;
    if (is_new && log->count < EXECUTOR_MAX_MARKS && stage->kind != STAGE_TAKE) {
        log->marks[log->count++] = executor->at;
    }
    play->limit = most_moves - MIN(most_moves, stage->reserve);
    if (!sweep_play_can_move(play) || play->game.field.blocks == 0) {
        executor_next_stage(executor);
    } else if (stage->kind == STAGE_TAKE) {
        sweep_play_take_largest(play, stage->filter.saved[0]);
        executor_next_stage(executor);
    } else if (stage->kind == STAGE_PURGE) {
        executor_start_purge(executor, stage->filter);
    } else {
        executor_start_slab(executor, play, stage);
    }
}

bool executor_run(Executor *executor, SweepPlay *play, ExecutorHand *hand) {
    while (executor->at.stage < executor->log.plan.count) {
        const SweepStage *stage = &executor->log.plan.stages[executor->at.stage];
        if (play->stopped) {
            return false;
        }
        if (executor->doing == EXECUTOR_BETWEEN) {
            executor_start_next(executor, play, stage);
        }
        if (executor->doing == EXECUTOR_PURGING && sweep_purge_run(&executor->purge, play)) {
            executor_end_purge(executor, stage);
        } else if (executor->doing == EXECUTOR_IN_SLAB &&
                   !executor_run_slab(executor, play, hand)) {
            return false;
        }
    }
    return true;
}

void executor_abandon(Executor *executor, SweepPlay *play) {
    executor->at.stage = executor->log.plan.count;
    while (executor->slab.taken > executor->is_paused) {
        sweep_play_wait(play);
    }
    executor->slab.taken = 0;
    executor->is_paused = false;
}
