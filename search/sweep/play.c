#include "search/sweep/play.h"

#include <string.h>

#include "base/numbers.h"

/* Flooding this many cells takes about as long as a move. */
enum { FLOODED_PER_POSITION = 16 };

bool sweep_play_open(SweepPlay *play, Crew *crew, Worker *worker) {
    const Field *start = worker_task(worker)->field;
    *play = (SweepPlay){
        .crew = crew, .worker = worker, .rng = worker_rng(worker), .ration = UINT64_MAX};
    play->refused = worker_alloc(worker, field_index(start, start->columns, 0));
    return play->refused != NULL && worker_alloc_playout(worker, &play->game, false);
}

static void sweep_play_hand_to(SweepPlay *play, Worker *worker) {
    play->worker = worker;
    play->rng = worker_rng(worker);
    play->stopped = worker_stopping(worker);
}

void sweep_play_enter(SweepPlay *play, Worker *worker) {
    pthread_mutex_lock(&play->crew->mutex);
    sweep_play_hand_to(play, worker);
}

void sweep_play_leave(SweepPlay *play) {
    pthread_mutex_unlock(&play->crew->mutex);
}

void sweep_play_wait(SweepPlay *play) {
    Worker *worker = play->worker;
    pthread_cond_wait(&play->crew->changed, &play->crew->mutex);
    sweep_play_hand_to(play, worker);
}

void sweep_play_reset(SweepPlay *play) {
    playout_reset(&play->game);
    play->limit = play->game.task->goal.max_moves;
    play->ration = UINT64_MAX;
}

void sweep_play_spend(SweepPlay *play, uint64_t positions) {
    play->spent += positions;
    play->stopped |= !worker_spend(play->worker, positions);
}

uint64_t sweep_play_budget(const SweepPlay *play) {
    return MIN(crew_budget(play->crew, play->worker),
               play->ration - MIN(play->ration, play->spent));
}

uint32_t sweep_play_group(SweepPlay *play, uint32_t index, uint32_t most) {
    const uint32_t size = field_mark(&play->game.field, &play->game.flood, index, most);
    uint8_t *seen = play->game.flood.seen;
    const uint32_t *group = play->game.flood.cells;
    for (uint32_t i = 0; i < size; i++) {
        seen[group[i]] = 0;
    }
    return size;
}

void sweep_play_take(SweepPlay *play, uint32_t size) {
    playout_take(&play->game, field_cell(&play->game.field, play->game.flood.cells[0]), size);
    sweep_play_spend(play, 1 + size / FLOODED_PER_POSITION);
}

void sweep_play_take_largest(SweepPlay *play, uint8_t color) {
    const Field *field = &play->game.field;
    const uint32_t end = field_index(field, field->columns, 0);
    uint32_t unseen = field->counts[color];
    uint32_t largest = play->game.task->rules.min_group - 1;
    uint32_t largest_at = 0;
    for (uint32_t at = 0; at < end && unseen > largest; at++) {
        if (field->cells[at] == color && !play->game.flood.seen[at]) {
            const uint32_t size = field_mark(&play->game.field, &play->game.flood, at, UINT32_MAX);
            unseen -= size;
            if (size > largest) {
                largest = size;
                largest_at = at;
            }
        }
    }
    memset(play->game.flood.seen, 0, end);
    sweep_play_spend(play, 1 + field->blocks / FLOODED_PER_POSITION);
    if (largest_at != 0 && sweep_play_can_move(play)) {
        sweep_play_take(play, sweep_play_group(play, largest_at, UINT32_MAX));
    }
}

uint32_t sweep_play_height(const SweepPlay *play) {
    const Field *field = &play->game.field;
    uint32_t tallest = 0;
    for (uint32_t x = 0; x < field->columns; x++) {
        tallest = MAX(tallest, field->heights[x]);
    }
    return tallest;
}
