/* Plays a plan to the end of the game, within the budget. It can pause between rounds. */
#ifndef SAMEBOT_SEARCH_SWEEP_EXECUTOR_H
#define SAMEBOT_SEARCH_SWEEP_EXECUTOR_H

#include "search/sweep/plan.h"

enum { EXECUTOR_MAX_MARKS = 256 };

/* A point between two slabs or stages, from which a game can be played again. */
typedef struct {
    uint32_t moves;
    uint32_t stage;
    uint32_t edge;   /* see slab_start */
    uint32_t height; /* of the board when the stage began; 0 if it has not */
} ExecutorMark;

typedef struct {
    SweepPlan plan;
    uint32_t count;
    ExecutorMark marks[EXECUTOR_MAX_MARKS];
} ExecutorLog;

/* A zeroed executor is ready for executor_start once its log has a plan. */
typedef struct {
    ExecutorLog log;
    ExecutorMark at;
    uint32_t width;
    enum { EXECUTOR_BETWEEN, EXECUTOR_PURGING, EXECUTOR_IN_SLAB } doing;
    uint32_t slab_left;         /* the share of the stage that was still to do before this slab */
    uint32_t left;              /* the share that will be left after the windows that are taken */
    uint64_t guessed, measured; /* the work of the windows so far, to correct later guesses */
    bool is_paused;             /* in the window of a crew of one */
    SweepPurge purge;
    Slab slab;
} Executor;

/* What each worker of a crew has for itself. A zeroed one is ready. */
typedef struct {
    SweepWindow window;
    uint32_t index; /* in the slab */
    uint64_t guess; /* at its work */
} ExecutorHand;

/* sweep_plan_guess, corrected by what the executor has taken so far. */
uint64_t executor_unit(const Executor *executor, const SweepPlay *play);

/* Begins at a mark of the log's plan, with beams of at most this width. A zeroed mark is the start
 * of the plan. */
void executor_start(Executor *executor, ExecutorMark mark, uint32_t width);

/* True once the game is finished. False if the round has ended, or if this worker has had to wait
 * for the others; they may have finished the game meanwhile. */
bool executor_run(Executor *executor, SweepPlay *play, ExecutorHand *hand);

/* Ends the game where it is, and waits for the windows that others have taken. */
void executor_abandon(Executor *executor, SweepPlay *play);

#endif
