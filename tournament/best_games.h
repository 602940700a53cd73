/* A folder with the best game known on each board, as BOARD.moves, which `solve --resume` takes. */
#ifndef SAMEBOT_TOURNAMENT_BEST_GAMES_H
#define SAMEBOT_TOURNAMENT_BEST_GAMES_H

#include "tournament/results.h"

typedef struct {
    bool exists;
    Outcome outcome;
} KnownGame;

/* Reads a board's best game, if the folder has one. One that is not legal there is an error. */
bool best_games_load(const char *folder, const char *board_name, const Field *field,
                     const Rules *rules, Game *game, KnownGame *known, Error *error);

/* Writes each board's best game unless the folder holds one as good, and counts those written. */
bool best_games_save(const Results *results, const char *folder, uint32_t *improved, Error *error);

#endif
