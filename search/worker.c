/* A worker's accounts: positions, time and rounds. */
#include "search/worker.h"

#include <assert.h>

#include "base/numbers.h"
#include "search/solver_state.h"

enum {
    WORKER_CHECK_POSITIONS = 2048, /* the clock is read after this many positions, */
    WORKER_CALL_POSITIONS = 31,    /* each call counting as this many more, since some are slow */
    WORKER_FASTEST_PACE = 8,       /* no strategy makes more positions in WORKER_POSITION_EFFORT */
    WORKER_LEAST_OPEN_BUDGET = 1 << 20,
    /* A strategy that is told to stop may finish what it has in hand, such as one game. */
    WORKER_OVERDRAFT = 1 << 17,
    WORKER_OVERDRAFT_A_BLOCK = 64,
};

const Task *worker_task(const Worker *worker) {
    return &worker->solver->task;
}

const Settings *worker_settings(const Worker *worker) {
    return &worker->solver->settings;
}

const Parameters *worker_parameters(const Worker *worker) {
    return worker->is_clearing ? &worker->solver->clearing : &worker->solver->settings.parameters;
}

void worker_set_clearing(Worker *worker, bool is_clearing) {
    worker->is_clearing = is_clearing;
}

uint32_t worker_index(const Worker *worker) {
    return worker->index;
}

Rng *worker_rng(Worker *worker) {
    return &worker->rng;
}

uint64_t worker_spent(const Worker *worker) {
    return worker->spent;
}

uint64_t worker_round_left(const Worker *worker) {
    return worker->round_end - MIN(worker->round_end, worker->spent);
}

bool worker_stopping(const Worker *worker) {
    return atomic_load_explicit(&worker->solver->stopping, memory_order_relaxed);
}

__attribute__((unused)) static bool worker_is_overdrawn(const Worker *worker) {
    const Solver *solver = worker->solver;
    const uint64_t most =
        WORKER_OVERDRAFT + (uint64_t)solver->field.blocks * WORKER_OVERDRAFT_A_BLOCK;
    const uint64_t work = solver->settings.work;
    return worker->spent - MIN(worker->spent, worker->round_end) > most ||
           (work > 0 && solver->work_spent > work + most * solver->worker_count);
}

/* Brings the ledger up to date, and stops the run if its time or work is used up. */
static void worker_book(Worker *worker) {
    Solver *solver = worker->solver;
    const Settings *settings = &solver->settings;
    const int64_t now = clock_now(&settings->clock);
    const uint64_t positions = worker->spent - worker->booked;
    if (worker->ledger != NULL) {
        worker->ledger->positions += positions;
        worker->ledger->nanoseconds += now - worker->booked_at;
    }
    worker->booked = worker->spent;
    worker->booked_at = now;
    /* A test's clock is read at every call, so that it can fire every stop check. */
    uint64_t interval = settings->clock.read != NULL ? 0 : WORKER_CHECK_POSITIONS;
    bool used_up = now >= solver->wind_down;
    solver_note_cut(solver, used_up && !solver->stopping);
    if (settings->work > 0) {
        const uint64_t total = atomic_fetch_add(&solver->work_spent, positions) + positions;
        used_up |= total >= settings->work;
        interval = MIN(interval, settings->work - MIN(total, settings->work));
    }
    worker->until_check = (int64_t)interval;
    if (used_up) {
        solver->stopping = true;
    }
}

bool worker_spend(Worker *worker, uint64_t positions) {
    assert(!worker_is_overdrawn(worker));
    worker->spent += positions;
    worker->until_check -= (int64_t)positions + WORKER_CALL_POSITIONS;
    if (worker->until_check <= 0) {
        worker_book(worker);
    }
    return worker->spent < worker->round_end && !worker_stopping(worker);
}

void worker_count_solve(Worker *worker, uint32_t states) {
    atomic_fetch_add_explicit(&worker->solves, 1, memory_order_relaxed);
    atomic_fetch_add_explicit(&worker->states, states, memory_order_relaxed);
}

static uint64_t worker_positions_in(const Worker *worker, uint64_t nanoseconds) {
    const int64_t now = clock_now(&worker->solver->settings.clock);
    /* Until there is a measurement, a guess with the weight of 100 microseconds stands in. With a
     * faster guess, the first game of a short run can take all of its time. */
    double took = 1e5;
    double made = took / (250.0 + worker->solver->field.blocks / 4.0);
    if (worker->ledger != NULL) {
        took += (double)(worker->ledger->nanoseconds + (now - worker->booked_at));
        made += (double)(worker->ledger->positions + (worker->spent - worker->booked));
    }
    return (uint64_t)MIN((double)nanoseconds * made / took, 1e18);
}

uint64_t worker_effort(const Worker *worker) {
    const Settings *settings = &worker->solver->settings;
    /* Positions count in both, for a test's clock may stand still. */
    return settings->work > 0 ? worker->spent * WORKER_POSITION_EFFORT
                              : worker->spent + (uint64_t)clock_now(&settings->clock);
}

static uint64_t worker_work_left(const Worker *worker) {
    const Settings *settings = &worker->solver->settings;
    const uint64_t total = worker->solver->work_spent + (worker->spent - worker->booked);
    return (settings->work - MIN(total, settings->work)) / settings->threads;
}

/* UINT64_MAX if there is no deadline. */
static uint64_t worker_time_left(const Worker *worker) {
    const int64_t wind_down = worker->solver->wind_down;
    const int64_t now = clock_now(&worker->solver->settings.clock);
    return wind_down == CLOCK_NEVER ? UINT64_MAX : (uint64_t)MAX(wind_down - now, 0);
}

uint64_t worker_effort_left(const Worker *worker) {
    const uint64_t time = worker_time_left(worker);
    if (worker->solver->settings.work == 0) {
        return time;
    }
    const uint64_t positions = MIN(worker_work_left(worker), UINT64_C(1) << 54);
    const uint64_t work = positions * WORKER_POSITION_EFFORT;
    /* A deadline steers only if it is sure to come first, so that the run repeats otherwise. */
    const bool is_short = time < work / WORKER_FASTEST_PACE;
    solver_note_cut(worker->solver, is_short);
    return is_short ? time : work;
}

void worker_begin_slice(Worker *worker, TimeSlice slice) {
    worker->slice = slice;
    worker->slice_start = worker_effort(worker);
}

/* The effort that the slice has had, and what it is to have in all. */
static double worker_slice_length(const Worker *worker, double *played) {
    *played = (double)(worker_effort(worker) - worker->slice_start);
    const double share = worker->slice.share * (*played + (double)worker_effort_left(worker));
    return MAX(MIN(share, (double)worker->slice.most), 1);
}

double worker_slice_progress(const Worker *worker) {
    double played;
    const double length = worker_slice_length(worker, &played);
    return played / length;
}

bool worker_is_open_ended(const Worker *worker) {
    const Solver *solver = worker->solver;
    return solver->settings.work == 0 && solver->wind_down == CLOCK_NEVER &&
           worker->slice.share <= 0;
}

uint64_t worker_budget(const Worker *worker) {
    if (worker_is_open_ended(worker)) {
        return MAX(worker->spent, WORKER_LEAST_OPEN_BUDGET);
    }
    const bool has_work = worker->solver->settings.work > 0;
    uint64_t work = has_work ? worker_work_left(worker) : UINT64_MAX;
    uint64_t time = worker_time_left(worker);
    if (worker->slice.share > 0) {
        double played;
        const double length = worker_slice_length(worker, &played);
        const uint64_t left = (uint64_t)MAX(length - played, 0);
        work = has_work ? MIN(work, left / WORKER_POSITION_EFFORT) : work;
        time = has_work ? time : MIN(time, left);
    }
    const uint64_t in_time = time == UINT64_MAX ? work : worker_positions_in(worker, time);
    solver_note_cut(worker->solver, in_time < work);
    return MIN(work, in_time);
}

/* Strategies past the table's end share its last ledger. */
static Ledger *worker_ledger_of(Worker *worker, const Strategy *strategy) {
    Ledger *ledger = worker->ledgers;
    while (ledger->strategy != NULL && ledger->strategy != strategy &&
           ledger < worker->ledgers + BEST_MAX_FINDERS - 1) {
        ledger++;
    }
    if (ledger->strategy == NULL) {
        ledger->strategy = strategy;
    }
    return ledger;
}

void *worker_open(Worker *worker, const Strategy *member, uint32_t argument) {
    const Strategy *const outer = worker->running;
    worker->running = member;
    void *state = member->open(worker, argument);
    worker->running = outer;
    if (state == NULL) {
        worker_close(worker, member);
    }
    return state;
}

bool worker_round(Worker *worker, const Strategy *member, void *state, uint64_t positions) {
    Ledger *const outer_ledger = worker->ledger;
    const Strategy *const outer = worker->running;
    const uint64_t outer_end = worker->round_end;
    const uint64_t left = worker_round_left(worker);
    /* What was spent in opening the outermost strategy is booked to it. */
    if (outer_ledger != NULL) {
        worker_book(worker);
    }
    worker->ledger = worker_ledger_of(worker, member);
    worker->running = member;
    worker->round_end = worker->spent + MIN(positions, left);
    const bool has_more = member->round(worker, state);
    worker_book(worker);
    worker->ledger = outer_ledger;
    worker->running = outer;
    worker->round_end = outer_end;
    return has_more;
}
