/* The cheapest way to finish a game, for when no strategy has finished one. The rules must not
 * close columns to the right. */
#ifndef SAMEBOT_GAME_GREEDY_H
#define SAMEBOT_GAME_GREEDY_H

#include "game/playout.h"

typedef struct {
    Playout *playout;
    bool unsettled[FIELD_MAX_SIDE]; /* columns that may have a move */
    uint32_t column;
} Greedy;

void greedy_begin(Greedy *greedy, Playout *playout);

/* Plays the moves of one column. False once the game is finished. */
bool greedy_advance(Greedy *greedy);

#endif
