#include "game/playout.h"

#include <assert.h>

size_t playout_bytes(const Task *task) {
    const Field *start = task->field;
    return task_longest_game(task) * sizeof(Move) + field_bytes(start->width, start->height) +
           flood_bytes(start);
}

void playout_place(Playout *playout, const Task *task, void *memory) {
    const Field *start = task->field;
    char *field = (char *)memory + task_longest_game(task) * sizeof(Move);
    *playout = (Playout){.task = task, .moves = memory};
    field_place(&playout->field, start->width, start->height, field);
    flood_place(&playout->flood, start, field + field_bytes(start->width, start->height));
    playout_reset(playout);
}

void playout_reset(Playout *playout) {
    field_copy(&playout->field, playout->task->field);
    playout->count = 0;
    playout->score = 0;
}

void playout_take(Playout *playout, Move move, uint32_t size) {
    assert(size >= playout->task->rules.min_group);
    field_remove(&playout->field, &playout->flood, size, playout->task->rules.closing);
    playout->score += rules_group(&playout->task->rules, size);
    playout->moves[playout->count++] = move;
}

uint32_t playout_play(Playout *playout, Move move) {
    const uint32_t size = field_group(&playout->field, &playout->flood, move);
    if (size < playout->task->rules.min_group) {
        return 0;
    }
    playout_take(playout, move, size);
    return size;
}

void playout_replay(Playout *playout, uint32_t count) {
    playout_reset(playout);
    for (uint32_t i = 0; i < count; i++) {
        playout_play(playout, playout->moves[i]);
    }
    assert(playout->count == count);
}

uint32_t playout_list(Playout *playout) {
    const Task *task = playout->task;
    return playout->count < task->goal.max_moves
               ? field_groups(&playout->field, &playout->flood, task->rules.min_group,
                              playout->groups)
               : 0;
}

bool playout_is_finished(Playout *playout) {
    return playout->count >= playout->task->goal.max_moves ||
           !field_has_move(&playout->field, &playout->flood, playout->task->rules.min_group);
}

Outcome playout_outcome(const Playout *playout) {
    const Field *field = &playout->field;
    const int64_t ending = rules_ending(&playout->task->rules, field->counts, field->colors);
    return (Outcome){playout->score + ending, field->blocks, playout->count};
}
