/* One tournament from all of an archive's sections: every entrant on every board with every seed at
 * every budget that any of them has. If the archive expects a tournament, only that one's. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_STORE_MERGE_H
#define SAMEBOT_COMMANDS_TOURNAMENT_STORE_MERGE_H

#include "commands/tournament/store/results.h"

/* All zero is an empty one. It points into itself, so it must not move. */
typedef struct {
    Archive archive; /* the caller fills it */
    Roster roster;
    Results *results; /* from the least budget up */
    uint32_t budget_count;
    /* The games that do not count: */
    uint32_t repeats;  /* came again; the first counts, unless a later one is a further attempt */
    uint32_t replayed; /* their entrant has been replayed since */
    uint32_t others;   /* are not the expected tournament's */
    Text notes;        /* lines on entrants with games under another name, or by another build */
} Merge;

bool merge_sections(Merge *merge, Error *error); /* the archive has at least one */
void merge_free(Merge *merge);

const Results *merge_results(const Merge *merge, Budget budget); /* NULL if it has no such */

#endif
