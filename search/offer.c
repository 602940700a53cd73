/* A game's way from a worker to the shared best: replayed, and finished if it stops short. */
#include <stdlib.h>
#include <string.h>

#include "search/greedy.h"
#include "search/solver_state.h"

enum { OFFER_MOVES_PER_CHECK = 1024 };

/* memory_plan has set room aside for these. */
bool offer_prepare(Worker *worker) {
    const Field *field = &worker->solver->field;
    const size_t board = field_bytes(field->width, field->height);
    if (worker->replay_memory == NULL) {
        worker->replay_memory = malloc(board + flood_bytes(field));
        if (worker->replay_memory == NULL) {
            return false;
        }
        field_place(&worker->replay, field->width, field->height, worker->replay_memory);
        flood_place(&worker->flood, field, (char *)worker->replay_memory + board);
    }
    return true;
}

void offer_free(Worker *worker) {
    free(worker->replay_memory);
    worker->replay_memory = NULL;
}

/* True from the moment that so many quarters of the wind-down have passed. */
static bool offer_is_overdue(const Solver *solver, int64_t quarters) {
    const int64_t wind_down = solver->wind_down;
    const int64_t deadline = solver->deadline;
    if (solver->cancelled) {
        return true;
    }
    return wind_down != CLOCK_NEVER && deadline != CLOCK_NEVER &&
           clock_now(&solver->settings.clock) >= wind_down + (deadline - wind_down) / 4 * quarters;
}

/* Leaves the game's last position in worker->replay. False if it is illegal, or comes too late. */
static bool offer_replay(Worker *worker, const Move *moves, uint32_t count, int64_t *score) {
    Solver *solver = worker->solver;
    const Rules *rules = &solver->task.rules;
    if (!offer_prepare(worker)) {
        return false;
    }
    field_copy(&worker->replay, &solver->field);
    *score = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t size =
            field_play(&worker->replay, &worker->flood, moves[i], rules->min_group);
        if (size == 0 || i >= solver->most_moves) {
            solver->faults++;
            return false;
        }
        *score += rules_group(rules, size);
        if ((i + 1) % OFFER_MOVES_PER_CHECK == 0 && offer_is_overdue(solver, 4)) {
            return false;
        }
    }
    return true;
}

static Outcome offer_outcome(const Worker *worker, int64_t score, uint32_t count) {
    const Field *end = &worker->replay;
    score += rules_ending(&worker->solver->task.rules, end->counts, end->colors);
    return (Outcome){score, end->blocks, count};
}

/* Plays on from worker->replay for as long as time allows, and submits what that comes to. */
static bool offer_completed(Worker *worker, Move *moves, uint32_t count, int64_t score,
                            const char *finder) {
    Solver *solver = worker->solver;
    Greedy greedy = {.field = &worker->replay,
                     .flood = &worker->flood,
                     .rules = &solver->task.rules,
                     .count = count,
                     .most_moves = solver->most_moves,
                     .score = score};
    greedy.moves = moves;
    greedy_begin(&greedy);
    Standing standing = STANDING_FALLBACK;
    while (standing == STANDING_FALLBACK && greedy_advance(&greedy)) {
        /* A small board is done sooner than the answer could be printed. */
        if (greedy.count - count > OFFER_MOVES_PER_CHECK && offer_is_overdue(solver, 2)) {
            standing = STANDING_UNFINISHED;
        }
    }
    const Entry entry = {offer_outcome(worker, greedy.score, greedy.count), standing, finder};
    return best_submit(&solver->best, moves, entry);
}

Move *offer_alloc_moves(Worker *worker) {
    return worker_alloc(worker, worker->solver->most_moves * sizeof(Move));
}

void offer_fallback(Worker *worker) {
    Best *best = &worker->solver->best;
    Move *moves = worker->solver->fallback_moves;
    if (!best_has_found(best)) {
        Entry held;
        int64_t score = 0;
        best_read(best, moves, &held);
        if (offer_replay(worker, moves, held.outcome.moves, &score)) {
            offer_completed(worker, moves, held.outcome.moves, score, "fallback");
        }
    }
    worker->solver->fallback_moves = NULL;
    worker_release(worker, moves);
}

static bool offer_unfinished(Worker *worker, const Move *moves, Outcome outcome, int64_t score) {
    Solver *solver = worker->solver;
    const bool is_progress = !worker->has_partial || outcome_compare(solver->task.goal.objective,
                                                                     outcome, worker->partial) > 0;
    if (!is_progress || best_has_found(&solver->best)) {
        return false;
    }
    worker->has_partial = true;
    worker->partial = outcome;
    Move *longer = offer_alloc_moves(worker);
    if (longer == NULL) {
        const Entry entry = {outcome, STANDING_UNFINISHED, worker->running};
        return best_submit(&solver->best, moves, entry);
    }
    if (outcome.moves > 0) {
        memcpy(longer, moves, outcome.moves * sizeof *moves);
    }
    const bool improved = offer_completed(worker, longer, outcome.moves, score, worker->running);
    worker_release(worker, longer);
    return improved;
}

bool worker_offer(Worker *worker, const Move *moves, uint32_t count, Outcome outcome) {
    Solver *solver = worker->solver;
    int64_t score = 0;
    if (!best_wants(&solver->best, outcome) || !offer_replay(worker, moves, count, &score)) {
        return false;
    }
    const Outcome real = offer_outcome(worker, score, count);
    if (count < solver->most_moves &&
        field_has_move(&worker->replay, &worker->flood, solver->task.rules.min_group)) {
        return offer_unfinished(worker, moves, real, score);
    }
    if (real.score != outcome.score || real.left != outcome.left) {
        solver->faults++;
    }
    const Entry entry = {real, STANDING_FOUND, worker->running};
    return best_submit(&solver->best, moves, entry);
}

bool worker_wants(const Worker *worker, Outcome outcome) {
    return best_wants(&worker->solver->best, outcome);
}

bool worker_best(Worker *worker, Move *moves, Outcome *outcome) {
    if (!best_has_found(&worker->solver->best)) {
        return false;
    }
    Entry entry;
    best_read(&worker->solver->best, moves, &entry);
    *outcome = entry.outcome;
    return true;
}

uint64_t worker_best_version(const Worker *worker) {
    return worker->solver->best.version;
}
