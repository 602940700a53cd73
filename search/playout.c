#include "search/playout.h"

static size_t playout_most_moves(const Task *task) {
    return task->field->blocks / task->rules.min_group;
}

size_t playout_groups_bytes(const Task *task) {
    return playout_most_moves(task) * sizeof(Group);
}

bool playout_open(Playout *playout, Worker *worker) {
    const Task *task = worker_task(worker);
    const Field *start = task->field;
    const size_t groups = playout_groups_bytes(task);
    const size_t moves = playout_most_moves(task) * sizeof(Move);
    const size_t field = field_bytes(start->width, start->height);
    void *memory = worker_alloc(worker, groups + moves + field + flood_bytes(start));
    *playout = (Playout){.worker = worker, .task = task, .groups = memory};
    if (memory == NULL) {
        return false;
    }
    playout->moves = (void *)((char *)memory + groups);
    field_place(&playout->field, start->width, start->height, (char *)memory + groups + moves);
    flood_place(&playout->flood, start, (char *)memory + groups + moves + field);
    playout_reset(playout);
    return true;
}

void playout_close(Playout *playout) {
    if (playout->groups != NULL) {
        worker_release(playout->worker, playout->groups);
        playout->groups = NULL;
    }
}

void playout_reset(Playout *playout) {
    field_copy(&playout->field, playout->task->field);
    playout->count = 0;
    playout->score = 0;
}

void playout_play(Playout *playout, Move move) {
    playout->score +=
        rules_group(&playout->task->rules, field_play(&playout->field, &playout->flood, move, 1));
    playout->moves[playout->count++] = move;
}

uint32_t playout_list(Playout *playout) {
    if (playout->count >= playout->task->goal.max_moves) {
        return 0;
    }
    return field_groups(&playout->field, &playout->flood, playout->task->rules.min_group,
                        playout->groups);
}

Outcome playout_outcome(const Playout *playout) {
    const Field *field = &playout->field;
    const int64_t ending = rules_ending(&playout->task->rules, field->counts, field->colors);
    return (Outcome){playout->score + ending, field->blocks, playout->count};
}

void playout_offer(Playout *playout) {
    worker_offer(playout->worker, playout->moves, playout->count, playout_outcome(playout));
}

void playout_offer_if_stopping(Playout *playout) {
    if (worker_stopping(playout->worker)) {
        playout_offer(playout);
    }
}

void playout_finish(Playout *playout) {
    const Goal *goal = &playout->task->goal;
    const Outcome outcome = playout_outcome(playout);
    Outcome best;
    if (worker_wants(playout->worker, outcome) && (outcome.left == 0 || !goal->clearing_only)) {
        worker_offer(playout->worker, playout->moves, playout->count, outcome);
        playout->has_lost_game |= !worker_best(playout->worker, NULL, &best) ||
                                  outcome_compare(goal->objective, outcome, best) > 0;
    }
}

void playout_prove(Playout *playout) {
    if (!playout->has_lost_game) {
        worker_prove(playout->worker);
    }
}

void playout_replay(Playout *playout, uint32_t count) {
    playout_reset(playout);
    while (playout->count < count) {
        playout_play(playout, playout->moves[playout->count]);
    }
}

void playout_offer_start(Playout *playout, uint32_t count) {
    Outcome best;
    if (count > 0 && !worker_best(playout->worker, NULL, &best)) {
        playout_replay(playout, count);
        playout_offer(playout);
    }
}
