/* A whole tournament's dealings with folders of best games: see best_folder.h. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_STORE_BEST_GAMES_H
#define SAMEBOT_COMMANDS_TOURNAMENT_STORE_BEST_GAMES_H

#include "commands/tournament/report/table.h"
#include "commands/tournament/store/best_folder.h"
#include "commands/tournament/store/merge.h"

static inline BestPlace best_games_place(const char *folder, const Tournament *tournament,
                                         const TournamentBoard *board) {
    return (BestPlace){folder, board->name.data, &board->board.field, &board->rules,
                       tournament->objective};
}

/* Counts the boards for which the tournament's --resume has a game. It refuses a folder that has
 * files but gives none, unless those are games and the tournament is to add its own to them. */
bool best_games_count_resumed(const Tournament *tournament, uint32_t *count, Error *error);

/* These refuse a --best that could not take the games. The first sets `before` to what it holds
 * now, by board, for the caller to free; or to NULL if there is no --best. */
bool best_games_check_tournament(const Tournament *tournament, KnownGame **before, Error *error);
bool best_games_check_results(const char *folder, const Merge *merge, Error *error);

typedef struct {
    uint32_t improved;
    uint32_t set_aside; /* games of unknown rules, which may be the best under those */
    Table table;        /* a row for each, with its old and new figure; the caller finishes it */
} BestChanges;

/* Offers each board's best game. The changes count from `before`, unless that is NULL. */
bool best_games_save(const Merge *merge, const char *folder, const KnownGame *before,
                     BestChanges *changes, Error *error);

#endif
