#include "commands/turns/keeper.h"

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
    bool follows; /* by `played`, from the order before */
    Move played;
} Order;

struct Keeper {
    pthread_mutex_t lock; /* guards `waiting`, `ordered` and `closing`; held only to copy */
    pthread_cond_t changed;
    Order waiting;
    uint32_t ordered; /* the last order's number */
    bool closing;

    Order running; /* these three are the thread's own, but see `started` */
    KeptGames kept;
    Solver *solver;
    _Atomic uint32_t started; /* the number of the order that `solver` is for */
    pthread_t thread;
};

/* Sleeps until there is an order to carry out; false if the keeper closes instead. */
static bool keeper_take_order(Keeper *keeper) {
    pthread_mutex_lock(&keeper->lock);
    while (keeper->ordered == keeper->running.number && !keeper->closing) {
        pthread_cond_wait(&keeper->changed, &keeper->lock);
    }
    const bool is_open = !keeper->closing;
    const Order done = keeper->running;
    keeper->running = keeper->waiting;
    keeper->waiting = done;
    keeper->kept.has_played =
        is_open && keeper->running.follows && keeper->running.number == done.number + 1;
    keeper->kept.played = keeper->running.played;
    pthread_mutex_unlock(&keeper->lock);
    return is_open;
}

static void kept_hand_on(KeptGames *kept) {
    for (uint32_t i = 0; i < KEPT_MOST_GAMES; i++) {
        const Game spare = kept->given[i];
        kept->given[i] = kept->left[i];
        kept->left[i] = spare;
    }
    kept->given_count = kept->left_count;
    kept->left_count = 0;
}

static void *keeper_run(void *context) {
    Keeper *keeper = context;
    Order *order = &keeper->running;
    while (keeper_take_order(keeper)) {
        solver_free(keeper->solver);
        kept_hand_on(&keeper->kept);
        order->task.field = &order->field;
        order->settings.kept = &keeper->kept;
        Error error; /* dropped: with no solver, the caller plays the plan that it has */
        keeper->solver = solver_start(&order->task, &order->settings, NULL, &order->resume, &error);
        keeper->started = order->number;
    }
    solver_free(keeper->solver);
    return NULL;
}

static void keeper_free(Keeper *keeper) {
    pthread_cond_destroy(&keeper->changed);
    pthread_mutex_destroy(&keeper->lock);
    for (uint32_t i = 0; i < KEPT_MOST_GAMES; i++) {
        game_free(&keeper->kept.given[i]);
        game_free(&keeper->kept.left[i]);
    }
    game_free(&keeper->waiting.resume);
    game_free(&keeper->running.resume);
    field_free(&keeper->waiting.field);
    field_free(&keeper->running.field);
    free(keeper);
}

Keeper *keeper_open(uint32_t width, uint32_t height) {
    Keeper *keeper = malloc(sizeof *keeper);
    if (keeper == NULL) {
        return NULL;
    }
    *keeper = (Keeper){.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    /* With room for any game, an order cannot fail. */
    if (!field_init(&keeper->waiting.field, width, height) ||
        !field_init(&keeper->running.field, width, height) ||
        !game_reserve(&keeper->waiting.resume, width * height) ||
        !game_reserve(&keeper->running.resume, width * height) ||
        pthread_create(&keeper->thread, NULL, keeper_run, keeper) != 0) {
        keeper_free(keeper);
        return NULL;
    }
    return keeper;
}

void keeper_order(Keeper *keeper, const Task *task, const Settings *settings, const Game *resume,
                  const Move *played) {
    pthread_mutex_lock(&keeper->lock);
    Order *order = &keeper->waiting;
    order->number = ++keeper->ordered;
    field_copy(&order->field, task->field);
    order->task = *task;
    order->settings = *settings;
    order->resume.count = 0;
    game_append(&order->resume, resume->moves, resume->count);
    order->follows = played != NULL;
    order->played = played != NULL ? *played : (Move){0, 0};
    pthread_cond_signal(&keeper->changed);
    pthread_mutex_unlock(&keeper->lock);
}

/* Polls, since the clock may be a test's, which no timed wait follows. */
Solver *keeper_await(Keeper *keeper, const Clock *clock, int64_t until) {
    const struct timespec pause = {.tv_nsec = CLOCK_MILLISECOND / 4};
    while (keeper->started != keeper->ordered) {
        if (clock_now(clock) >= until) {
            return NULL;
        }
        nanosleep(&pause, NULL);
    }
    return keeper->solver;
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
