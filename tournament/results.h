/* Results files read back and merged. Every game is replayed as it is read. */
#ifndef SAMEBOT_TOURNAMENT_RESULTS_H
#define SAMEBOT_TOURNAMENT_RESULTS_H

#include "tournament/board_store.h"
#include "tournament/header.h"
#include "tournament/record.h"

typedef struct {
    Record record;
    uint32_t first_move, move_count; /* in the results' `moves` */
    size_t detail;                   /* where it starts in the results' `details` */
} Played;

/* All zero is no results. The first header, read or set by results_expect, binds the rest. */
typedef struct {
    Header header;
    uint32_t *places; /* by game: 1 + its index in `played`, or 0 if it is missing */
    BoardStore boards;
    Played *played;
    uint32_t count, capacity;
    uint32_t repeats; /* games that came more than once; the first counts */
    Game moves;
    Text details;
} Results;

typedef struct {
    int64_t sound_bytes; /* the length of the file without a torn last line */
    bool has_header;
    bool torn;    /* it ends in part of a line, as when its writer was killed */
    bool unended; /* its last line is whole but for the newline */
} ResultsEnd;

bool results_expect(Results *results, const Tournament *tournament, Error *error);

/* Adds the games from the descriptor's position on. An error names the file and the line. */
bool results_read(Results *results, int descriptor, const char *name, ResultsEnd *end,
                  Error *error);

void results_free(Results *results);

const Played *results_game(const Results *results, uint32_t game); /* NULL if it is missing */
const char *results_detail(const Results *results, const Played *played);
Game results_moves(const Results *results, const Played *played); /* a view: do not free it */

/* The legal game with the highest score on a board, or NULL. */
const Played *results_best(const Results *results, uint32_t board);

/* Whether every entrant has played the round. Only such rounds count in standings. */
bool results_round_is_whole(const Results *results, uint32_t round);

#endif
