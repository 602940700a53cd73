/* How the entrants rank, over the rounds that all of them have played. */
#ifndef SAMEBOT_TOURNAMENT_REPORT_STANDINGS_H
#define SAMEBOT_TOURNAMENT_REPORT_STANDINGS_H

#include "tournament/report/table.h"
#include "tournament/results.h"

/* Sums over an entrant's games. */
typedef struct {
    uint32_t entrant;
    uint32_t wins, cleared, faults;
    uint32_t ranks[TOURNAMENT_MAX_ENTRANTS]; /* rounds in which it came first, second and so on */
    uint64_t rank, left;
    long double score;        /* a sum of 64-bit scores can pass any integer type */
    double answer, wall, cpu; /* seconds; `answer` is over the games with no fault */
    int64_t memory;           /* the highest peak */
} StandingsRow;

typedef struct {
    uint32_t rounds, count;
    StandingsRow
        rows[TOURNAMENT_MAX_ENTRANTS]; /* by rounds won, then mean rank, then total score */
} Standings;

/* From 1. Equal scores share the better rank, and a fault ranks last. The round must be whole. */
uint32_t standings_rank(const Results *results, uint32_t game);

void standings_compute(Standings *standings, const Results *results);
Table standings_table(const Standings *standings, const Results *results);

/* An entrant's mean score over a board's whole rounds; false if it has none. */
bool standings_board_mean(const Results *results, uint32_t board, uint32_t entrant,
                          long double *mean);

#endif
