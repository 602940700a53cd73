#include "search/sweep/play.h"

#include <string.h>

#include "base/numbers.h"

/* Flooding this many cells takes about as long as a move. */
enum { FLOODED_PER_POSITION = 16 };

bool sweep_play_open(SweepPlay *play, Worker *worker) {
    const Task *task = worker_task(worker);
    const Field *start = task->field;
    const size_t board_bytes = field_bytes(start->width, start->height) + SWEEP_LANES;
    const size_t most_moves = start->blocks / task->rules.min_group;
    *play = (SweepPlay){.worker = worker, .task = task, .rng = worker_rng(worker)};
    play->field.counts = worker_alloc(worker, board_bytes);
    play->flood.cells = worker_alloc(worker, flood_bytes(start));
    play->refused = worker_alloc(worker, field_index(start, start->columns, 0));
    play->moves = worker_alloc(worker, most_moves * sizeof *play->moves);
    if (play->field.counts == NULL || play->flood.cells == NULL || play->refused == NULL ||
        play->moves == NULL) {
        return false;
    }
    memset((uint8_t *)play->field.counts + board_bytes - SWEEP_LANES, 0, SWEEP_LANES);
    field_place(&play->field, start->width, start->height, play->field.counts);
    flood_place(&play->flood, start, play->flood.cells);
    for (uint32_t size = 1; size < SWEEP_SMALL_GROUP && size <= start->blocks; size++) {
        play->small_scores[size] = rules_group(&task->rules, size);
    }
    return true;
}

void sweep_play_close(SweepPlay *play) {
    worker_release(play->worker, play->field.counts);
    worker_release(play->worker, play->flood.cells);
    worker_release(play->worker, play->refused);
    worker_release(play->worker, play->moves);
}

void sweep_play_reset(SweepPlay *play) {
    field_copy(&play->field, play->task->field);
    play->count = 0;
    play->limit = play->task->goal.max_moves;
    play->score = 0;
    play->ration = UINT64_MAX;
}

void sweep_play_spend(SweepPlay *play, uint64_t positions) {
    play->spent += positions;
    play->stopped |= !worker_spend(play->worker, positions);
}

uint64_t sweep_play_budget(const SweepPlay *play) {
    return MIN(worker_budget(play->worker), play->ration - MIN(play->ration, play->spent));
}

uint32_t sweep_play_group(SweepPlay *play, uint32_t index, uint32_t most) {
    const uint32_t size = field_mark(&play->field, &play->flood, index, most);
    uint8_t *seen = play->flood.seen;
    const uint32_t *group = play->flood.cells;
    for (uint32_t i = 0; i < size; i++) {
        seen[group[i]] = 0;
    }
    return size;
}

void sweep_play_take(SweepPlay *play, uint32_t size) {
    play->moves[play->count++] = field_cell(&play->field, play->flood.cells[0]);
    play->score +=
        size < SWEEP_SMALL_GROUP ? play->small_scores[size] : rules_group(&play->task->rules, size);
    field_remove(&play->field, &play->flood, size);
    sweep_play_spend(play, 1 + size / FLOODED_PER_POSITION);
}

void sweep_play_take_largest(SweepPlay *play, uint8_t color) {
    const Field *field = &play->field;
    const uint32_t end = field_index(field, field->columns, 0);
    uint32_t unseen = field->counts[color];
    uint32_t largest = play->task->rules.min_group - 1;
    uint32_t largest_at = 0;
    for (uint32_t at = 0; at < end && unseen > largest; at++) {
        if (field->cells[at] == color && !play->flood.seen[at]) {
            const uint32_t size = field_mark(&play->field, &play->flood, at, UINT32_MAX);
            unseen -= size;
            if (size > largest) {
                largest = size;
                largest_at = at;
            }
        }
    }
    memset(play->flood.seen, 0, end);
    sweep_play_spend(play, 1 + field->blocks / FLOODED_PER_POSITION);
    if (largest_at != 0 && sweep_play_can_move(play)) {
        sweep_play_take(play, sweep_play_group(play, largest_at, UINT32_MAX));
    }
}

uint32_t sweep_play_height(const SweepPlay *play) {
    const Field *field = &play->field;
    uint32_t tallest = 0;
    for (uint32_t x = 0; x < field->columns; x++) {
        tallest = MAX(tallest, field->heights[x]);
    }
    return tallest;
}

Outcome sweep_play_outcome(const SweepPlay *play) {
    const Field *field = &play->field;
    const int64_t ending = rules_ending(&play->task->rules, field->counts, field->colors);
    return (Outcome){play->score + ending, field->blocks, play->count};
}
