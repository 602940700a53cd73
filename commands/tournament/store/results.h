/* A tournament's games at one budget, by their numbers in its layout. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_STORE_RESULTS_H
#define SAMEBOT_COMMANDS_TOURNAMENT_STORE_RESULTS_H

#include "commands/tournament/store/archive.h"

/* What all budgets share. The names belong to the archive. */
typedef struct {
    Layout layout;
    const char **entrants, **boards;
    uint32_t *stored; /* by board: see Section */
    int64_t *seeds;
    const char *rules; /* a label */
    Objective objective;
    bool heeds_work; /* every entrant takes {options} */
} Roster;

typedef struct {
    const Archive *archive;
    const Roster *roster;
    Budget budget;
    uint32_t *places; /* by game: 1 + its index in the archive, or 0 if it is missing */
    uint32_t count;
} Results;

static inline const Played *results_game(const Results *results, uint32_t game) {
    const uint32_t place = results->places[game];
    return place > 0 ? &results->archive->played[place - 1] : NULL;
}

/* NULL for a board that has no game. */
const StoredBoard *results_board(const Results *results, uint32_t board);

/* The best legal game on a board, or NULL. */
const Played *results_best(const Results *results, uint32_t board);

/* Whether every entrant has played the round. Only such rounds count in standings. */
bool results_round_is_whole(const Results *results, uint32_t round);

#endif
