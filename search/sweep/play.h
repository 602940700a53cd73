/* The one game that a crew is playing: its board, its moves, and the work it has cost. */
#ifndef SAMEBOT_SEARCH_SWEEP_PLAY_H
#define SAMEBOT_SEARCH_SWEEP_PLAY_H

#include "search/sweep/crew.h"

/* Cells are scanned this many at a time. A scan may thus read past the board's last cell, into the
 * memory of its flood. */
enum { SWEEP_LANES = 16 };

typedef struct {
    Crew *crew;
    Worker *worker; /* that holds its lock */
    Rng *rng;
    Playout game;
    bool *refused;  /* by cell: a purge has found that its group is to stay */
    uint32_t limit; /* no move is made once the game's count has reached this */
    uint64_t spent;
    uint64_t ration; /* the game is to be over when `spent` reaches this */
    bool stopped;    /* the round must end; whatever is running returns where it can resume */
} SweepPlay;

/* False if memory is short. */
bool sweep_play_open(SweepPlay *play, Crew *crew, Worker *worker);

/* All that follows needs the crew's lock, which these take and give up. */
void sweep_play_enter(SweepPlay *play, Worker *worker);
void sweep_play_leave(SweepPlay *play);

/* Gives the lock up until another worker has played its window. */
void sweep_play_wait(SweepPlay *play);

/* Goes back to the task's position. */
void sweep_play_reset(SweepPlay *play);

void sweep_play_spend(SweepPlay *play, uint64_t positions);

/* The positions that are left for this game, for the whole crew. */
uint64_t sweep_play_budget(const SweepPlay *play);

/* Fills flood.cells with the group of the block at `index` and returns its size, but stops short
 * once that has passed `most`. */
uint32_t sweep_play_group(SweepPlay *play, uint32_t index, uint32_t most);

/* Plays the group that is in flood.cells. */
void sweep_play_take(SweepPlay *play, uint32_t size);

/* Plays the largest group of a color, if it is legal. */
void sweep_play_take_largest(SweepPlay *play, uint8_t color);

uint32_t sweep_play_height(const SweepPlay *play); /* of the tallest column */

static inline bool sweep_play_can_move(const SweepPlay *play) {
    return play->game.count < play->limit;
}

#endif
