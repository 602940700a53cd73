/* The bot beside a person's game. It first plays the whole board, and then gives advice from
 * wherever the person has got to. Its searches run in the background, one at a time. */
#ifndef SAMEBOT_COMMANDS_PLAY_RIVAL_H
#define SAMEBOT_COMMANDS_PLAY_RIVAL_H

#include "commands/play/match.h"
#include "search/solver.h"

typedef struct {
    Settings settings;
    int64_t time; /* for each search */
    Solver *solver;
    bool tried;  /* its own game is over, or could not be started */
    bool scored; /* `score` is set, although it may still rise */
    int64_t score;
    Answer advice; /* a whole game from the first position */
} Rival;

/* Forgets the board and all that was found on it. This also frees everything. */
void rival_reset(Rival *rival);

/* Collects a search that has ended, and starts the next one that is needed. */
bool rival_poll(Rival *rival, const Match *match, bool wants_advice, Error *error);

/* The bot's next move, if the person's moves so far are those of its advice. */
bool rival_advice(const Rival *rival, const Match *match, Move *move);

#endif
