/* The life of the worker threads, and the state that they share. */
#include "search/solver_state.h"

#include <signal.h>

#include "base/numbers.h"

/* With no thread at all the caller searches, deaf to signals and input, so not for long. */
#define THREADS_LONGEST_UNTHREADED (2 * CLOCK_SECOND)

static bool threads_spawn(Worker *worker, void *(*run)(void *)) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    /* The default stack follows `ulimit -s`, and on musl is tiny. */
    pthread_attr_setstacksize(&attributes, THREADS_STACK_BYTES);
    /* A thread inherits this mask, which leaves signals to the thread that prints. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigdelset(&all, SIGSEGV);
    sigdelset(&all, SIGBUS);
    sigdelset(&all, SIGFPE);
    sigdelset(&all, SIGILL);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const bool started = pthread_create(&worker->thread, &attributes, run, worker) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

static void threads_add_busy(Solver *solver, int change) {
    pthread_mutex_lock(&solver->mutex);
    solver->busy += (uint32_t)change;
    if (solver->busy == 0) {
        pthread_cond_broadcast(&solver->changed);
    }
    pthread_mutex_unlock(&solver->mutex);
}

static void threads_search(Worker *worker) {
    Solver *solver = worker->solver;
    const Strategy *strategy = solver->settings.strategy;
    worker->running = strategy->name;
    worker->booked_at = clock_now(&solver->settings.clock);
    void *state = solver->stopping ? NULL : strategy->open(worker, solver->settings.argument);
    if (state != NULL) {
        while (!solver->stopping && worker_round(worker, strategy, state, UINT64_MAX)) {
        }
        strategy->close(worker, state);
    }
    threads_add_busy(solver, -1);
}

static void *threads_follow(void *argument) {
    Worker *worker = argument;
    pthread_mutex_lock(&worker->solver->shared_mutex);
    pthread_mutex_unlock(&worker->solver->shared_mutex);
    threads_search(worker);
    return NULL;
}

/* The first worker finishes a game before the others exist to compete for its CPU. It starts
 * them too, so that the caller never queues behind its own threads. */
static void *threads_lead(void *argument) {
    Worker *worker = argument;
    Solver *solver = worker->solver;
    offer_fallback(worker);
    pthread_mutex_lock(&solver->shared_mutex);
    uint32_t started = 1;
    while (started < solver->worker_count && !solver->stopping &&
           threads_spawn(&solver->workers[started], threads_follow)) {
        started++;
    }
    solver->settings.threads = started;
    threads_add_busy(solver, (int)started - 1);
    pthread_mutex_unlock(&solver->shared_mutex);
    threads_search(worker);
    return NULL;
}

void threads_start(Solver *solver) {
    solver->busy = 1;
    solver->has_thread = threads_spawn(&solver->workers[0], threads_lead);
    if (!solver->has_thread) {
        const int64_t latest = solver->started_at + THREADS_LONGEST_UNTHREADED;
        solver_set_deadline(solver, MIN(solver->settings.deadline, latest));
        solver->settings.threads = 1;
        offer_fallback(&solver->workers[0]);
        threads_search(&solver->workers[0]);
    }
}

void threads_join(Solver *solver) {
    /* The first worker has settled the thread count by the time that it is joined. */
    for (uint32_t i = 0; solver->has_thread && (i == 0 || i < solver->settings.threads); i++) {
        pthread_join(solver->workers[i].thread, NULL);
    }
    while (solver->shared_count > 0) {
        const uint32_t last = --solver->shared_count;
        if (solver->shared[last].state != NULL) {
            solver->shared[last].kind->destroy(&solver->workers[0], solver->shared[last].state);
        }
    }
    worker_release(solver->workers, solver->fallback_moves);
    for (uint32_t i = 0; i < solver->worker_count; i++) {
        offer_free(&solver->workers[i]);
        memory_unpark(&solver->workers[i]);
    }
}

void *worker_shared(Worker *worker, const Shared *kind) {
    Solver *solver = worker->solver;
    pthread_mutex_lock(&solver->shared_mutex);
    uint32_t i = 0;
    while (i < solver->shared_count && solver->shared[i].kind != kind) {
        i++;
    }
    void *state = NULL;
    if (i < solver->shared_count) {
        state = solver->shared[i].state;
    } else if (i < THREADS_MAX_SHARED) {
        const bool was_making = worker->making_shared;
        solver->shared[solver->shared_count++].kind = kind;
        worker->making_shared = true;
        state = solver->shared[i].state = kind->make(worker);
        worker->making_shared = was_making;
    }
    pthread_mutex_unlock(&solver->shared_mutex);
    return state;
}

void worker_prove(Worker *worker) {
    Solver *solver = worker->solver;
    pthread_mutex_lock(&solver->mutex);
    solver->proven = true;
    solver->stopping = true;
    pthread_cond_broadcast(&solver->changed);
    pthread_mutex_unlock(&solver->mutex);
}
