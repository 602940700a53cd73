/* A folder with the best game known on each board, as BOARD.moves, which `solve --resume` takes.
 * The rules and objective that it is best under stand beside it, in the hidden file .BOARD.rules.
 */
#ifndef SAMEBOT_TOURNAMENT_BEST_GAMES_H
#define SAMEBOT_TOURNAMENT_BEST_GAMES_H

#include "tournament/merge.h"
#include "tournament/report/table.h"

typedef struct {
    bool exists;
    Outcome outcome;
} KnownGame;

/* Reads a board's best game, if the folder has one. One that is not legal there is an error. */
bool best_games_load(const char *folder, const char *board_name, const Field *field,
                     const Rules *rules, Game *game, KnownGame *known, Error *error);

/* These refuse a folder that holds one of the boards under other rules, or with a game that is not
 * legal on it. `folder` may be NULL or missing. */
bool best_games_check_tournament(const char *folder, const Tournament *tournament, Error *error);
bool best_games_check_results(const char *folder, const Merge *merge, Error *error);

typedef struct {
    uint32_t improved;
    uint32_t set_aside; /* games of unknown rules, which may be the best under those */
    Table table;        /* a row for each, with its old and new figure; the caller finishes it */
} BestChanges;

/* Writes each board's best game unless the folder holds one as good. */
bool best_games_save(const Merge *merge, const char *folder, BestChanges *changes, Error *error);

#endif
