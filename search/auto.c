/* `auto`: every worker divides its effort among the other strategies. Each gets a share that suits
 * the board, and more while its games are winning. They meet in the shared best: beam and sweep
 * search on from it, and exact prunes by it. */
#include "base/numbers.h"
#include "search/exact/exact.h"

typedef enum { AUTO_BEAM, AUTO_SWEEP, AUTO_EXACT, AUTO_CLASSIC, AUTO_MEMBERS } AutoMemberId;

static const Strategy *const auto_strategies[AUTO_MEMBERS] = {&beam_strategy, &sweep_strategy,
                                                              &exact_strategy, &classic_strategy};

/* With more blocks, a proof's positions cost more and their number is harder to guess. */
enum { AUTO_SURE_BLOCKS = 120 };

/* Shares of 1,000, by the size of the board. */
typedef struct {
    uint32_t beam, sweep, classic, winners;
} AutoShares;

static AutoShares auto_shares(const Parameters *parameters, uint32_t blocks) {
    AutoShares shares = {20, 878, 2, 100};
    if (blocks <= (uint32_t)parameters->auto_small_blocks) {
        shares = (AutoShares){960, 5, 5, 30};
    } else if (blocks <= (uint32_t)parameters->auto_medium_blocks) {
        shares = (AutoShares){400, 295, 5, 300};
    } else if (blocks <= KERNEL_MAX_BLOCKS) {
        shares = (AutoShares){100, 645, 5, 250};
    }
    shares.classic = shares.classic * (uint32_t)parameters->auto_classic / 100;
    shares.winners = shares.winners * (uint32_t)parameters->auto_winners / 100;
    return shares;
}

typedef struct {
    void *state;
    bool is_opened, is_done;
    uint64_t done_at; /* the shared best's version then */
    uint64_t effort;
    uint64_t gain; /* what it has added to the best, the latest counting most */
} AutoMember;

typedef struct {
    AutoMember members[AUTO_MEMBERS];
    AutoShares shares;
    uint64_t proof_positions;
} Auto;

static uint64_t auto_exact_share(const Auto *portfolio, const Worker *worker) {
    const uint64_t each = portfolio->proof_positions / worker_settings(worker)->threads;
    const uint64_t budget = worker_budget(worker);
    if (each / 8 <= budget && worker_task(worker)->field->blocks > AUTO_SURE_BLOCKS) {
        return 700;
    }
    if (each / 8 <= budget) {
        return each <= budget ? 19000 : 4000;
    }
    return each / 128 <= budget ? 500 : 0;
}

/* Beam may find a new best worth searching again; the others are done for good. */
static bool auto_is_ready(const Auto *portfolio, const Worker *worker, AutoMemberId id) {
    const AutoMember *member = &portfolio->members[id];
    return !member->is_done || (id == AUTO_BEAM && member->state != NULL &&
                                member->done_at != worker_best_version(worker));
}

/* The member that is furthest behind its share, or AUTO_MEMBERS if all are done. */
static AutoMemberId auto_choose(const Auto *portfolio, const Worker *worker) {
    const uint64_t shares[AUTO_MEMBERS] = {
        portfolio->shares.beam, portfolio->shares.sweep,
        auto_exact_share(portfolio, worker) * (uint32_t)worker_parameters(worker)->auto_exact / 100,
        portfolio->shares.classic};
    uint64_t gains = 1;
    for (size_t id = 0; id < AUTO_MEMBERS; id++) {
        gains += portfolio->members[id].gain;
    }
    /* A first round is counted in advance, so that a small share does not delay the first game. */
    const uint64_t advance = 20000 + (uint64_t)worker_task(worker)->field->blocks * 100;
    AutoMemberId chosen = AUTO_MEMBERS;
    uint64_t least = UINT64_MAX;
    for (AutoMemberId id = 0; id < AUTO_MEMBERS; id++) {
        const AutoMember *member = &portfolio->members[id];
        const uint64_t share = shares[id] + portfolio->shares.winners * member->gain / gains;
        if (share > 0 && auto_is_ready(portfolio, worker, id) &&
            (member->effort + advance) / share < least) {
            least = (member->effort + advance) / share;
            chosen = id;
        }
    }
    /* An exact search with no incumbent has nothing to prune by. */
    return chosen == AUTO_EXACT && !portfolio->members[AUTO_BEAM].is_opened ? AUTO_BEAM : chosen;
}

/* A beam's round is one whole pass; the others are cut into slices of about a millisecond. */
static uint64_t auto_slice(const Worker *worker, AutoMemberId id) {
    const uint32_t blocks = worker_task(worker)->field->blocks;
    return id == AUTO_BEAM ? UINT64_MAX : id == AUTO_CLASSIC ? 200000 / blocks + 1 : 10000;
}

static void auto_credit(Auto *portfolio, Worker *worker, AutoMemberId id, Outcome before) {
    Outcome after;
    worker_best(worker, NULL, &after);
    const int64_t gain = worker_task(worker)->goal.objective == OBJECTIVE_SCORE
                             ? after.score - before.score
                             : (int64_t)before.left - after.left + 1;
    for (size_t other = 0; other < AUTO_MEMBERS; other++) {
        portfolio->members[other].gain /= 2;
    }
    portfolio->members[id].gain += (uint64_t)CLAMP(gain, 1, INT64_C(1) << 40) * 64;
}

static bool auto_round(Worker *worker, void *state) {
    Auto *portfolio = state;
    const AutoMemberId id = auto_choose(portfolio, worker);
    if (id == AUTO_MEMBERS) {
        return false;
    }
    AutoMember *member = &portfolio->members[id];
    const uint64_t effort = worker_effort(worker);
    const uint64_t improvements = worker_improvements(worker);
    Outcome before;
    const bool had_best = worker_best(worker, NULL, &before);
    if (!member->is_opened) {
        member->state = auto_strategies[id]->open(worker, 0);
        member->is_opened = true;
    }
    member->done_at = worker_best_version(worker);
    member->is_done = member->state == NULL || !worker_round(worker, auto_strategies[id],
                                                             member->state, auto_slice(worker, id));
    member->effort += worker_effort(worker) - effort + 1;
    if (had_best && worker_improvements(worker) != improvements) {
        auto_credit(portfolio, worker, id, before);
    }
    return true;
}

static void *auto_open(Worker *worker, uint32_t argument) {
    (void)argument;
    const Task *task = worker_task(worker);
    Auto *portfolio = worker_alloc(worker, sizeof *portfolio);
    if (portfolio != NULL) {
        *portfolio = (Auto){.shares = auto_shares(worker_parameters(worker), task->field->blocks),
                            .proof_positions = exact_estimate(task)};
    }
    return portfolio;
}

static void auto_close(Worker *worker, void *state) {
    Auto *portfolio = state;
    for (size_t id = 0; id < AUTO_MEMBERS; id++) {
        if (portfolio->members[id].state != NULL) {
            auto_strategies[id]->close(worker, portfolio->members[id].state);
        }
    }
    worker_release(worker, portfolio);
}

const Strategy auto_strategy = {
    .name = "auto",
    .summary = "beam, sweep, exact and classic together, with the time going to those that win",
    .open = auto_open,
    .round = auto_round,
    .close = auto_close,
};
