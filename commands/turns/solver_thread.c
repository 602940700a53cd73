#include "commands/turns/solver_thread.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

typedef struct {
    uint32_t number;
    Field field;
    Task task;
    Settings settings;
    Game resume;
} SolverOrder;

struct SolverThread {
    pthread_mutex_t lock; /* guards `waiting`, `ordered` and `closing`; held only to copy */
    pthread_cond_t changed;
    SolverOrder waiting;
    uint32_t ordered; /* the last order's number */
    bool closing;

    SolverOrder running; /* only the thread uses these two, until it sets `started` */
    Solver *solver;
    _Atomic uint32_t started; /* the number of the order that `solver` is for */
    pthread_t thread;
};

/* Sleeps until there is an order to carry out; false if the thread is closed instead. */
static bool solver_thread_take_order(SolverThread *solver_thread) {
    pthread_mutex_lock(&solver_thread->lock);
    while (solver_thread->ordered == solver_thread->running.number && !solver_thread->closing) {
        pthread_cond_wait(&solver_thread->changed, &solver_thread->lock);
    }
    const bool is_open = !solver_thread->closing;
    const SolverOrder done = solver_thread->running;
    solver_thread->running = solver_thread->waiting;
    solver_thread->waiting = done;
    pthread_mutex_unlock(&solver_thread->lock);
    return is_open;
}

static void *solver_thread_run(void *context) {
    SolverThread *solver_thread = context;
    SolverOrder *order = &solver_thread->running;
    while (solver_thread_take_order(solver_thread)) {
        solver_free(solver_thread->solver);
        order->task.field = &order->field;
        Error error; /* dropped: with no solver, the caller plays the plan that it has */
        solver_thread->solver =
            solver_start(&order->task, &order->settings, NULL, &order->resume, &error);
        solver_thread->started = order->number;
    }
    solver_free(solver_thread->solver);
    return NULL;
}

static void solver_thread_free(SolverThread *solver_thread) {
    pthread_cond_destroy(&solver_thread->changed);
    pthread_mutex_destroy(&solver_thread->lock);
    game_free(&solver_thread->waiting.resume);
    game_free(&solver_thread->running.resume);
    field_free(&solver_thread->waiting.field);
    field_free(&solver_thread->running.field);
    free(solver_thread);
}

SolverThread *solver_thread_open(uint32_t width, uint32_t height) {
    SolverThread *solver_thread = malloc(sizeof *solver_thread);
    if (solver_thread == NULL) {
        return NULL;
    }
    *solver_thread =
        (SolverThread){.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    /* With room for any game, an order cannot fail. */
    if (!field_init(&solver_thread->waiting.field, width, height) ||
        !field_init(&solver_thread->running.field, width, height) ||
        !game_reserve(&solver_thread->waiting.resume, width * height) ||
        !game_reserve(&solver_thread->running.resume, width * height) ||
        pthread_create(&solver_thread->thread, NULL, solver_thread_run, solver_thread) != 0) {
        solver_thread_free(solver_thread);
        return NULL;
    }
    return solver_thread;
}

void solver_thread_order(SolverThread *solver_thread, const Task *task, const Settings *settings,
                         const Game *resume) {
    pthread_mutex_lock(&solver_thread->lock);
    SolverOrder *order = &solver_thread->waiting;
    order->number = ++solver_thread->ordered;
    field_copy(&order->field, task->field);
    order->task = *task;
    order->settings = *settings;
    order->resume.count = 0;
    game_append(&order->resume, resume->moves, resume->count);
    pthread_cond_signal(&solver_thread->changed);
    pthread_mutex_unlock(&solver_thread->lock);
}

/* Polls, since the clock may be a test's, which no timed wait follows. */
Solver *solver_thread_await(SolverThread *solver_thread, const Clock *clock, int64_t until) {
    const struct timespec pause = {.tv_nsec = CLOCK_MILLISECOND / 4};
    while (solver_thread->started != solver_thread->ordered) {
        if (clock_now(clock) >= until) {
            return NULL;
        }
        nanosleep(&pause, NULL);
    }
    return solver_thread->solver;
}

void solver_thread_close(SolverThread *solver_thread) {
    if (solver_thread == NULL) {
        return;
    }
    pthread_mutex_lock(&solver_thread->lock);
    solver_thread->closing = true;
    pthread_cond_signal(&solver_thread->changed);
    pthread_mutex_unlock(&solver_thread->lock);
    pthread_join(solver_thread->thread, NULL);
    solver_thread_free(solver_thread);
}
