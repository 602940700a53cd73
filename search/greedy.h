/* The cheapest way to finish a game, for when no strategy has. */
#ifndef SAMEBOT_SEARCH_GREEDY_H
#define SAMEBOT_SEARCH_GREEDY_H

#include "game/game.h"

typedef struct {
    Field *field;
    Flood *flood;
    const Rules *rules;
    Move *moves; /* with room for `most_moves` */
    uint32_t count, most_moves;
    int64_t score;                  /* of the groups alone */
    bool unsettled[FIELD_MAX_SIDE]; /* columns that may have a move */
    uint32_t column;
} Greedy;

/* Call this once the fields up to `score` are set. */
void greedy_begin(Greedy *greedy);

/* Plays the moves of one column. False once the game is finished. */
bool greedy_advance(Greedy *greedy);

#endif
