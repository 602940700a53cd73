/* `transfer` finds the fewest clicks for Former, by the transfer-matrix method. If columns stay and
 * every click costs the same, all that a column's neighbor needs to know is the order in which its
 * blocks go. So the best games are built up a column at a time, not a click at a time: the work is
 * linear in the width and exponential in the height.
 *
 * A *crossing* goes over the board from one side to the other. The first crossings keep only what
 * is within some slack of the best so far, and soon have a game. A crossing that drops only what
 * cannot beat that game is a proof. */
#include <assert.h>
#include <string.h>

#include "base/numbers.h"
#include "search/jobs.h"
#include "search/transfer/extend.h"
#include "search/transfer/trace.h"

/* Each row serves one crossing from the left and one from the right, since those differ much in
 * cost. With a toll, a slack of 1 nearly always finds a shortest game of 7x9. Without a toll, that
 * takes a slack of 3. */
static const ExtendLimits transfer_limits[] = {{.slack = 0, .toll = 1},
                                               {.slack = 1, .toll = 1},
                                               {.slack = 2, .toll = 1},
                                               {.slack = EXTEND_MOST_SLACK}};

enum { TRANSFER_PAIRS_A_POSITION = 4 };

typedef struct {
    Worker *worker;
    JobCounter *crossings;
    uint32_t width;
    ColumnGraph *columns; /* by x, and then an empty one */
    Automaton *automata;  /* of an empty column, of the board's in turn, and of an empty one */
    Extender extender;
    Trace trace;
    Move *moves;
    uint32_t done; /* automata of the running crossing; 0 between crossings */
    bool is_from_right;
    const ExtendLimits *limits;
    bool is_exact; /* this crossing has dropped nothing that could beat the best game */
} Transfer;

static const Shared transfer_crossings = {.make = jobs_make};

static const char *transfer_refusal(const Task *task) {
    const Poly click = {{task->rules.group_score.terms[0]}};
    if (task->rules.closing != CLOSING_STAY || task->rules.min_group != 1 || click.terms[0] >= 0 ||
        memcmp(&click, &task->rules.group_score, sizeof click) != 0) {
        return "needs rules like former's";
    }
    for (uint32_t x = 0; x < task->field->columns; x++) {
        if (task->field->heights[x] > COLUMN_MAX_HEIGHT) {
            return "needs columns of at most 12 blocks";
        }
    }
    return task->goal.max_moves < task->field->blocks ? "cannot keep to a move limit" : NULL;
}

static void *transfer_open(Worker *worker, uint32_t argument) {
    (void)argument;
    const Field *field = worker_task(worker)->field;
    Transfer *transfer = worker_alloc(worker, sizeof *transfer);
    if (transfer == NULL) {
        return NULL;
    }
    transfer->worker = worker;
    transfer->width = field->columns;
    transfer->crossings = worker_shared(worker, &transfer_crossings);
    transfer->columns = worker_alloc(worker, (field->columns + 1) * sizeof(ColumnGraph));
    transfer->automata = worker_alloc(worker, (field->columns + 2) * sizeof(Automaton));
    transfer->trace.clicks = worker_alloc(worker, field->blocks * sizeof(Click));
    transfer->moves = worker_alloc(worker, field->blocks * sizeof(Move));
    if (transfer->crossings == NULL || transfer->columns == NULL || transfer->automata == NULL ||
        transfer->trace.clicks == NULL || transfer->moves == NULL) {
        return NULL;
    }
    ColumnGraph *empty = &transfer->columns[field->columns];
    transfer->automata[0].column = empty;
    return column_init(empty, worker, &transfer->extender.states, field->columns) &&
                   automaton_add(&transfer->automata[0], worker, 0, NULL, 0)
               ? transfer
               : NULL;
}

static uint32_t transfer_x(const Transfer *transfer, uint32_t place) {
    return transfer->is_from_right && place < transfer->width ? transfer->width - 1 - place : place;
}

static ExtendStatus transfer_extend(Transfer *transfer) {
    Worker *worker = transfer->worker;
    const uint32_t x = transfer_x(transfer, transfer->done - 1);
    ColumnGraph *column = &transfer->columns[x];
    if (column->pile_count == 0 && !column_init(column, worker, &transfer->extender.states, x)) {
        return EXTEND_NO_MEMORY;
    }
    /* Nothing joins the last column's parts, and only its best path matters. */
    const bool is_last = transfer->done >= transfer->width;
    ExtendLimits limits = is_last ? (ExtendLimits){.toll = AUTOMATON_NEVER} : *transfer->limits;
    Outcome best;
    const bool has_bound = (is_last || limits.toll == 0) && worker_best(worker, NULL, &best);
    limits.most_clicks = has_bound ? best.moves - 1 : UINT32_MAX;
    Automaton *next = &transfer->automata[transfer->done];
    next->column = column;
    const ExtendStatus status = extend(&transfer->extender, worker, next - 1, next, &limits);
    transfer->is_exact &= is_last || !limits.has_dropped;
    return status;
}

static bool transfer_offer(Transfer *transfer) {
    Trace *trace = &transfer->trace;
    trace->count = 0;
    for (uint32_t place = transfer->width; place-- > 0;) {
        const Automaton *left = &transfer->automata[place + 1];
        if (!trace_column(trace, transfer->worker, &transfer->extender.border, left, left[1].column,
                          (uint16_t)transfer_x(transfer, place))) {
            return false;
        }
    }
    /* An automaton that has dropped paths may overrate the one that the trace follows. */
    assert(trace->count == transfer->automata[transfer->width + 1].clicks ||
           (trace->count < transfer->automata[transfer->width + 1].clicks && !transfer->is_exact));
    for (uint32_t i = 0; i < trace->count; i++) {
        transfer->moves[i] = trace->clicks[i].move;
    }
    const Rules *rules = &worker_task(transfer->worker)->rules;
    const int64_t score = trace->count * rules_group(rules, 1) + rules_leftover(rules, 0);
    worker_offer(transfer->worker, transfer->moves, trace->count,
                 (Outcome){score, 0, trace->count});
    return true;
}

/* A round is one column. If it is cut, the next starts that column again. */
static bool transfer_round(Worker *worker, void *state) {
    Transfer *transfer = state;
    if (transfer->done == 0) {
        const uint32_t crossing = jobs_take(transfer->crossings);
        if (crossing / 2 >= COUNT_OF(transfer_limits)) {
            return false;
        }
        transfer->is_from_right = crossing % 2 != 0;
        transfer->limits = &transfer_limits[crossing / 2];
        transfer->is_exact = transfer->limits->toll == 0;
        transfer->done = 1;
    }
    const ExtendStatus status = transfer_extend(transfer);
    if (status == EXTEND_CUT || (status == EXTEND_DONE && ++transfer->done < transfer->width + 2)) {
        return true;
    }
    transfer->done = 0;
    if (status == EXTEND_NO_MEMORY || (status == EXTEND_DONE && !transfer_offer(transfer))) {
        return false;
    }
    if (transfer->is_exact) {
        worker_prove(worker);
    }
    return !transfer->is_exact;
}

/* About how many positions the first crossing takes: a column of n runs has up to 2^n piles. */
static double transfer_estimate(const Field *field) {
    double pairs = 0;
    double last_piles = 0;
    for (uint32_t x = 0; x < field->columns; x++) {
        double piles = 1;
        for (uint32_t y = 0; y < field->heights[x]; y++) {
            piles *= field_at(field, x, y) != field_at(field, x, y + 1) ? 2 : 1;
        }
        pairs += last_piles * piles;
        last_piles = piles;
    }
    return pairs / TRANSFER_PAIRS_A_POSITION;
}

/* A crossing is worth nothing until it ends. If that is in doubt, only the first worker tries. */
static Request transfer_request(const Worker *worker, uint64_t positions) {
    const Task *task = worker_task(worker);
    if (transfer_refusal(task) != NULL) {
        return (Request){0};
    }
    const double crossings =
        (double)positions / worker_settings(worker)->threads / (transfer_estimate(task->field) + 1);
    const bool tries = crossings > (worker_index(worker) == 0 ? 0.5 : 2);
    return (Request){.weight = tries ? 200.0 * worker_parameters(worker)->auto_transfer : 0};
}

const Strategy transfer_strategy = {
    .name = "transfer",
    .summary = "proves the fewest clicks for Former, a column at a time",
    .open = transfer_open,
    .round = transfer_round,
    .refusal = transfer_refusal,
    .request = transfer_request,
};
