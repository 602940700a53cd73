#include "turns/keeper.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

/* The members from `field` to `solver` belong to the borrower while the keeper is idle, and to the
 * keeper's thread otherwise. */
struct Keeper {
    Field field;
    Task task;
    Settings settings;
    Game resume;
    Solver *solver;
    atomic_bool idle;     /* the last solver is gone */
    atomic_bool started;  /* solver_start has returned */
    bool wanted, closing; /* guarded by `lock` */
    pthread_mutex_t lock;
    pthread_cond_t changed;
    pthread_t thread;
};

/* Sleeps until there is an order to carry out; false if the keeper closes instead. */
static bool keeper_await_order(Keeper *keeper) {
    pthread_mutex_lock(&keeper->lock);
    while (atomic_load(&keeper->idle) && !keeper->closing) {
        pthread_cond_wait(&keeper->changed, &keeper->lock);
    }
    const bool open = !keeper->closing;
    pthread_mutex_unlock(&keeper->lock);
    return open;
}

static void keeper_await_return(Keeper *keeper) {
    pthread_mutex_lock(&keeper->lock);
    while (keeper->wanted) {
        pthread_cond_wait(&keeper->changed, &keeper->lock);
    }
    pthread_mutex_unlock(&keeper->lock);
}

static void *keeper_run(void *context) {
    Keeper *keeper = context;
    while (keeper_await_order(keeper)) {
        Error error; /* dropped: with no solver, the borrower plays the plan that it has */
        keeper->solver =
            solver_start(&keeper->task, &keeper->settings, NULL, &keeper->resume, &error);
        atomic_store(&keeper->started, true);
        keeper_await_return(keeper);
        solver_free(keeper->solver);
        atomic_store(&keeper->started, false);
        atomic_store(&keeper->idle, true);
    }
    return NULL;
}

static void keeper_free(Keeper *keeper) {
    pthread_cond_destroy(&keeper->changed);
    pthread_mutex_destroy(&keeper->lock);
    game_free(&keeper->resume);
    field_free(&keeper->field);
    free(keeper);
}

Keeper *keeper_open(uint32_t width, uint32_t height) {
    Keeper *keeper = malloc(sizeof *keeper);
    if (keeper == NULL) {
        return NULL;
    }
    *keeper = (Keeper){
        .idle = true, .lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    if (!field_init(&keeper->field, width, height) ||
        pthread_create(&keeper->thread, NULL, keeper_run, keeper) != 0) {
        keeper_free(keeper);
        return NULL;
    }
    return keeper;
}

/* Polls, since the clock may be a test's, which no timed wait follows. */
static bool keeper_await(const atomic_bool *flag, const Settings *settings) {
    const struct timespec pause = {.tv_nsec = CLOCK_MILLISECOND / 4};
    while (clock_now(&settings->clock) < settings->deadline) {
        if (atomic_load(flag)) {
            return true;
        }
        nanosleep(&pause, NULL);
    }
    return false;
}

Solver *keeper_borrow(Keeper *keeper, const Task *task, const Settings *settings,
                      const Game *resume) {
    if (!keeper_await(&keeper->idle, settings)) {
        return NULL;
    }
    keeper->resume.count = 0;
    if (!game_append(&keeper->resume, resume->moves, resume->count)) {
        return NULL;
    }
    field_copy(&keeper->field, task->field);
    keeper->task = *task;
    keeper->task.field = &keeper->field;
    keeper->settings = *settings;

    pthread_mutex_lock(&keeper->lock);
    keeper->wanted = true;
    atomic_store(&keeper->idle, false);
    pthread_cond_signal(&keeper->changed);
    pthread_mutex_unlock(&keeper->lock);
    return keeper_await(&keeper->started, settings) ? keeper->solver : NULL;
}

void keeper_return(Keeper *keeper) {
    pthread_mutex_lock(&keeper->lock);
    keeper->wanted = false;
    pthread_cond_signal(&keeper->changed);
    pthread_mutex_unlock(&keeper->lock);
}

void keeper_close(Keeper *keeper) {
    if (keeper == NULL) {
        return;
    }
    pthread_mutex_lock(&keeper->lock);
    keeper->closing = true;
    pthread_cond_signal(&keeper->changed);
    pthread_mutex_unlock(&keeper->lock);
    pthread_join(keeper->thread, NULL);
    keeper_free(keeper);
}
