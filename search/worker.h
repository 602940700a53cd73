/* One thread of a search, as a strategy sees it: the task, the budgets and the shared best. */
#ifndef SAMEBOT_SEARCH_WORKER_H
#define SAMEBOT_SEARCH_WORKER_H

#include "base/rng.h"
#include "search/task.h"

typedef struct Worker Worker;

/* The position after any --prefix, with colors renumbered, tiles made blocks (see tile.h), and the
 * rules and the move limit changed to match. It has at least one move. Every game and outcome below
 * counts from this position. */
const Task *worker_task(const Worker *worker);
/* Its `threads` is how many workers really run, which may be fewer than were asked for. */
const Settings *worker_settings(const Worker *worker);
const Parameters *worker_parameters(const Worker *worker);  /* shifted by the traits */
void worker_set_clearing(Worker *worker, bool is_clearing); /* see traits.h */
uint32_t worker_index(const Worker *worker);
Rng *worker_rng(Worker *worker);

/* Counts positions made. False once the round must end. Cheap; call it at least every 100
 * microseconds or so. It is the only way in which time may steer a strategy but worker_budget. */
bool worker_spend(Worker *worker, uint64_t positions);

/* For the summary alone: a band was solved, by expanding so many states. */
void worker_count_solve(Worker *worker, uint32_t states);

uint64_t worker_spent(const Worker *worker);      /* by this worker, on all strategies */
uint64_t worker_round_left(const Worker *worker); /* positions until a portfolio cuts the round */
bool worker_stopping(const Worker *worker);       /* the whole run is ending, not just the round */

/* For portfolios: a running measure of effort, in nanoseconds. Under a work limit it is reckoned
 * from positions instead, so that the run repeats. */
enum { WORKER_POSITION_EFFORT = 200 };
uint64_t worker_effort(const Worker *worker);
uint64_t worker_effort_left(const Worker *worker); /* UINT64_MAX if the run has no end, so far */

/* About how many more positions this worker can make for the running strategy before the run
 * ends: from the work limit, or from the time left and the strategy's measured pace. With neither
 * limit it grows with what has been spent. */
uint64_t worker_budget(const Worker *worker);
bool worker_is_open_ended(const Worker *worker); /* it has neither limit, so far */

/* Uninitialized memory aligned to 64 bytes, charged to the run's cap. NULL if it does not fit. */
void *worker_alloc(Worker *worker, size_t bytes);
void worker_release(Worker *worker, void *memory); /* safe on NULL */
size_t worker_memory_left(const Worker *worker);   /* of this worker's share */

/* Of the whole run's cap, for shared state and for a strategy that runs on one worker alone. What
 * a Shared's `make` allocates is taken evenly from all shares. */
size_t worker_memory_unclaimed(const Worker *worker);

/* Lock-free: false if a finished game with this outcome cannot improve on the shared best. */
bool worker_wants(const Worker *worker, Outcome outcome);

/* Offers a game, which is replayed before it is accepted. An unfinished one is completed
 * greedily, and held until a finished one comes. True if it is the new best. */
bool worker_offer(Worker *worker, const Move *moves, uint32_t count, Outcome outcome);

/* The best finished game that the goal admits; false if there is none yet. `moves` is NULL, or
 * has room for blocks / min_group moves. */
bool worker_best(Worker *worker, Move *moves, Outcome *outcome);

uint64_t worker_best_version(const Worker *worker); /* lock-free; grows with each improvement */

/* Ends the run: every game that could beat the shared best has been ruled out. */
void worker_prove(Worker *worker);

/* State that all workers of a strategy share. The first to ask makes it, and it is destroyed
 * after the last worker has closed. NULL if `make` failed. */
typedef struct {
    void *(*make)(Worker *worker);
    void (*destroy)(Worker *worker, void *shared);
} Shared;
void *worker_shared(Worker *worker, const Shared *kind);

/* For portfolios: a part of the run. Its length follows the deadline, if that moves. */
typedef struct {
    double share;  /* of the effort that is left when it begins */
    uint64_t most; /* effort */
} Leg;

/* From now on, strategies take the leg's end for that of the run. */
void worker_begin_leg(Worker *worker, Leg leg);
double worker_leg_progress(const Worker *worker); /* 1 or more once it is over */

/* For portfolios: plays one round of `member`, credited to it, of at most `positions`. */
bool worker_round(Worker *worker, const struct Strategy *member, void *state, uint64_t positions);

#endif
