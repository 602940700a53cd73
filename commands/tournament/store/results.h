/* A tournament's games at one budget, by their numbers in its layout. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_STORE_RESULTS_H
#define SAMEBOT_COMMANDS_TOURNAMENT_STORE_RESULTS_H

#include "commands/tournament/store/archive.h"

/* What all budgets share. The names belong to the archive. */
typedef struct {
    Layout layout;
    const char **entrants, **boards;
    uint32_t *stored; /* by board, its index in the board store, or BOARD_STORE_NONE */
    int64_t *seeds;
    const char *rules; /* a preset's name, "custom" or "mixed" */
    Goal goal;
    bool heeds_work; /* every entrant takes {options} */
    /* Some entrant plays turn by turn, and some entrant answers with whole games. */
    bool has_turns, has_whole_games;
} Roster;

typedef struct {
    const Archive *archive;
    const Roster *roster;
    Budget budget;
    uint32_t *games; /* by game: 1 + its index in the archive, or 0 if it is missing */
} Results;

static inline const Played *results_game(const Results *results, uint32_t game) {
    return results->games[game] > 0 ? &results->archive->played[results->games[game] - 1] : NULL;
}

/* NULL for a board that has no game. */
const StoredBoard *results_board(const Results *results, uint32_t board);

/* Copies a board that has a game. Call tournament_board_free whether or not this succeeds. */
bool results_copy_board(const Results *results, uint32_t index, TournamentBoard *board,
                        Error *error);

/* Returns `rival` if it is legal and beats `best`, and otherwise `best`. Either may be NULL. */
const Played *results_better(const Results *results, const Played *best, const Played *rival);

/* The best legal game on a board, or NULL. */
const Played *results_best(const Results *results, uint32_t board);

/* Whether every entrant has played the round. Only such rounds count in standings. */
bool results_round_is_whole(const Results *results, uint32_t round);

#endif
