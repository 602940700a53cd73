/* The last moves of a duel without futures or options, solved exactly. */
#ifndef SAMEBOT_PUNTER_STYLES_ENDGAME_H
#define SAMEBOT_PUNTER_STYLES_ENDGAME_H

#include "punter/styles/style.h"

/* A river that keeps the outcome of perfect play, and of those the most promising against a greedy
 * rival. MAP_NONE if the game is not such an end, or half of the time does not suffice. */
uint32_t endgame_choose(const Turn *turn);

#endif
