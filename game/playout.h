/* A game in progress on the plain field, with the buffers that playing it takes. */
#ifndef SAMEBOT_GAME_PLAYOUT_H
#define SAMEBOT_GAME_PLAYOUT_H

#include "game/game.h"

typedef struct {
    const Task *task;
    Field field;
    Flood flood;
    Group *groups; /* the caller's memory, which playout_list fills */
    Move *moves;
    uint32_t count;
    int64_t score; /* of the groups alone */
} Playout;

/* The moves that a game can have, if no limit cuts it short. */
static inline uint32_t task_longest_game(const Task *task) {
    return task->field->blocks / task->rules.min_group;
}

/* The same within the goal's move limit. */
static inline uint32_t task_most_moves(const Task *task) {
    const uint32_t longest = task_longest_game(task);
    return longest < task->goal.max_moves ? longest : task->goal.max_moves;
}

/* Whether the move limit ends a game before a good one would be over. */
static inline bool task_is_short(const Task *task) {
    return task->goal.max_moves < task->field->blocks / 4;
}

/* Begins at the task's position, in playout_bytes of the caller's memory, aligned for uint32_t. */
size_t playout_bytes(const Task *task);
void playout_place(Playout *playout, const Task *task, void *memory);
void playout_reset(Playout *playout);

/* Returns the blocks removed: 0, with no change, if the move is illegal. */
uint32_t playout_play(Playout *playout, Move move);
/* Plays the move whose `size` cells field_group has just found. */
void playout_take(Playout *playout, Move move, uint32_t size);
/* Goes back to the start, and plays the first `count` of its own moves again. */
void playout_replay(Playout *playout, uint32_t count);

/* Fills `groups`, which the caller has given room for the longest game, with the legal moves.
 * Returns their number: 0 if the game is finished. */
uint32_t playout_list(Playout *playout);
bool playout_is_finished(Playout *playout);
Outcome playout_outcome(const Playout *playout);

#endif
