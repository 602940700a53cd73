/* `auto`: every worker divides its effort among the other strategies. Each gets a share that suits
 * the board, and more while its games are winning. They meet in the shared best: anneal, beam and
 * sweep search on from it, and exact prunes by it. */
#include "base/numbers.h"
#include "search/exact/exact.h"

typedef enum {
    AUTO_ANNEAL,
    AUTO_BEAM,
    AUTO_SWEEP,
    AUTO_EXACT,
    AUTO_CLASSIC,
    AUTO_MEMBERS
} AutoMemberId;

static const Strategy *const auto_strategies[AUTO_MEMBERS] = {
    &anneal_strategy, &beam_strategy, &sweep_strategy, &exact_strategy, &classic_strategy};

/* With more blocks, a proof's positions cost more and their number is harder to guess. */
enum { AUTO_SURE_BLOCKS = 120 };

/* Shares of about 1,000. */
typedef struct {
    uint32_t anneal, beam, sweep, classic, winners;
} AutoShares;

/* Annealing wins on the boards that it serves, given the time to pass over them a few times. */
static bool auto_anneal_leads(const Worker *worker) {
    const Parameters *parameters = worker_parameters(worker);
    const uint32_t blocks = worker_task(worker)->field->blocks;
    const uint64_t each =
        (uint64_t)parameters->auto_anneal_work * blocks / worker_settings(worker)->threads;
    return anneal_strategy.refusal(worker_task(worker)) == NULL &&
           blocks <= (uint32_t)parameters->auto_anneal_blocks && worker_budget(worker) >= each;
}

static AutoShares auto_shares(const Parameters *parameters, uint32_t blocks, bool anneal_leads) {
    AutoShares shares = {20, 20, 878, 2, 100};
    if (anneal_leads) {
        shares = (AutoShares){960, 15, 2, 1, 100};
    } else if (blocks <= (uint32_t)parameters->auto_small_blocks) {
        shares = (AutoShares){20, 960, 5, 5, 30};
    } else if (blocks <= (uint32_t)parameters->auto_medium_blocks) {
        shares = (AutoShares){20, 400, 295, 5, 300};
    } else if (blocks <= KERNEL_MAX_BLOCKS) {
        shares = (AutoShares){20, 100, 645, 5, 250};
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
    bool anneal_leads;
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

/* Each member's share as things stand, and returns their sum. */
static uint64_t auto_divide(const Auto *portfolio, const Worker *worker,
                            uint64_t shares[AUTO_MEMBERS]) {
    const uint64_t usual[AUTO_MEMBERS] = {
        portfolio->shares.anneal, portfolio->shares.beam, portfolio->shares.sweep,
        auto_exact_share(portfolio, worker) * (uint32_t)worker_parameters(worker)->auto_exact / 100,
        portfolio->shares.classic};
    uint64_t gains = 1;
    uint64_t sum = 0;
    for (size_t id = 0; id < AUTO_MEMBERS; id++) {
        gains += portfolio->members[id].gain;
    }
    for (AutoMemberId id = 0; id < AUTO_MEMBERS; id++) {
        const uint64_t won = portfolio->shares.winners * portfolio->members[id].gain / gains;
        shares[id] = auto_is_ready(portfolio, worker, id) ? usual[id] + won : 0;
        sum += shares[id];
    }
    return sum;
}

/* The member that is furthest behind its share. At least one has a share. */
static AutoMemberId auto_choose(const Auto *portfolio, const Worker *worker,
                                const uint64_t shares[AUTO_MEMBERS]) {
    /* A first round is counted in advance, so that a small share does not delay the first game. */
    const uint64_t advance = 20000 + (uint64_t)worker_task(worker)->field->blocks * 100;
    AutoMemberId chosen = AUTO_BEAM;
    uint64_t least = UINT64_MAX;
    for (AutoMemberId id = 0; id < AUTO_MEMBERS; id++) {
        const uint64_t effort = portfolio->members[id].effort + advance;
        if (shares[id] > 0 && effort / shares[id] < least) {
            least = effort / shares[id];
            chosen = id;
        }
    }
    /* An exact search with no incumbent has nothing to prune by. */
    return chosen == AUTO_EXACT && !portfolio->members[AUTO_BEAM].is_opened ? AUTO_BEAM : chosen;
}

/* A beam's round is one whole pass, and so is the start of a chain; other rounds are cut into
 * slices of about a millisecond. */
static uint64_t auto_slice(const Auto *portfolio, const Worker *worker, AutoMemberId id) {
    if (id == AUTO_BEAM || (id == AUTO_ANNEAL && portfolio->anneal_leads)) {
        return UINT64_MAX;
    }
    return id == AUTO_CLASSIC ? 200000 / worker_task(worker)->field->blocks + 1 : 10000;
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
    uint64_t shares[AUTO_MEMBERS];
    const uint64_t sum = auto_divide(portfolio, worker, shares);
    if (sum == 0) {
        return false;
    }
    const AutoMemberId id = auto_choose(portfolio, worker, shares);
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
    /* A schedule, and a pass beside it, must fit the time that the member really gets. */
    if (id == AUTO_ANNEAL || (id == AUTO_BEAM && portfolio->anneal_leads)) {
        worker_limit_budget(worker, (uint32_t)(shares[id] * WORKER_WHOLE_BUDGET / sum));
    }
    member->is_done =
        member->state == NULL || !worker_round(worker, auto_strategies[id], member->state,
                                               auto_slice(portfolio, worker, id));
    worker_limit_budget(worker, WORKER_WHOLE_BUDGET);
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
        const bool anneal_leads = auto_anneal_leads(worker);
        *portfolio = (Auto){
            .anneal_leads = anneal_leads,
            .shares = auto_shares(worker_parameters(worker), task->field->blocks, anneal_leads),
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
    .summary = "anneal, beam, sweep, exact and classic; the time goes to those that win",
    .open = auto_open,
    .round = auto_round,
    .close = auto_close,
};
