#include "search/positions/desk.h"

static size_t desk_most_moves(const Task *task) {
    return task->field->blocks / task->rules.min_group;
}

size_t desk_groups_bytes(const Task *task) {
    return desk_most_moves(task) * sizeof(Group);
}

bool desk_open(Desk *desk, Worker *worker) {
    const Task *task = worker_task(worker);
    const Field *start = task->field;
    const size_t groups = desk_groups_bytes(task);
    const size_t moves = desk_most_moves(task) * sizeof(Move);
    const size_t field = field_bytes(start->width, start->height);
    void *memory = worker_alloc(worker, groups + moves + field + flood_bytes(start));
    *desk = (Desk){.worker = worker, .task = task, .groups = memory};
    if (memory == NULL) {
        return false;
    }
    desk->moves = (void *)((char *)memory + groups);
    field_place(&desk->field, start->width, start->height, (char *)memory + groups + moves);
    flood_place(&desk->flood, start, (char *)memory + groups + moves + field);
    desk_reset(desk);
    return true;
}

void desk_close(Desk *desk) {
    if (desk->groups != NULL) {
        worker_release(desk->worker, desk->groups);
        desk->groups = NULL;
    }
}

void desk_reset(Desk *desk) {
    field_copy(&desk->field, desk->task->field);
    desk->count = 0;
    desk->score = 0;
}

void desk_play(Desk *desk, Move move) {
    desk->score += rules_group(&desk->task->rules, field_play(&desk->field, &desk->flood, move, 1));
    desk->moves[desk->count++] = move;
}

uint32_t desk_list(Desk *desk) {
    if (desk->count >= desk->task->goal.max_moves) {
        return 0;
    }
    return field_groups(&desk->field, &desk->flood, desk->task->rules.min_group, desk->groups);
}

Outcome desk_outcome(const Desk *desk) {
    const Field *field = &desk->field;
    const int64_t ending = rules_ending(&desk->task->rules, field->counts, field->colors);
    return (Outcome){desk->score + ending, field->blocks, desk->count};
}

void desk_offer(Desk *desk) {
    worker_offer(desk->worker, desk->moves, desk->count, desk_outcome(desk));
}

void desk_offer_if_stopping(Desk *desk) {
    if (worker_stopping(desk->worker)) {
        desk_offer(desk);
    }
}

void desk_finish(Desk *desk) {
    const Goal *goal = &desk->task->goal;
    const Outcome outcome = desk_outcome(desk);
    Outcome best;
    if (worker_wants(desk->worker, outcome) && (outcome.left == 0 || !goal->clearing_only)) {
        worker_offer(desk->worker, desk->moves, desk->count, outcome);
        desk->has_lost_game |= !worker_best(desk->worker, NULL, &best) ||
                               outcome_compare(goal->objective, outcome, best) > 0;
    }
}

void desk_prove(Desk *desk) {
    if (!desk->has_lost_game) {
        worker_prove(desk->worker);
    }
}

void desk_replay(Desk *desk, uint32_t count) {
    desk_reset(desk);
    while (desk->count < count) {
        desk_play(desk, desk->moves[desk->count]);
    }
}

void desk_offer_start(Desk *desk, uint32_t count) {
    Outcome best;
    if (count > 0 && !worker_best(desk->worker, NULL, &best)) {
        desk_replay(desk, count);
        desk_offer(desk);
    }
}
