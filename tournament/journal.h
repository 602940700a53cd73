/* The results file of a running tournament: locked, resumed, and appended to as games end. */
#ifndef SAMEBOT_TOURNAMENT_JOURNAL_H
#define SAMEBOT_TOURNAMENT_JOURNAL_H

#include "tournament/results.h"

typedef struct {
    int descriptor;
    const char *name;
    bool lasting; /* it is not a temporary file */
    bool *done;   /* by game: the file held it when it was opened */
    bool mended;  /* a torn last line was cut off */
} Journal;

/* Refuses, and leaves as it is, a file that holds anything but this tournament's games. A NULL path
 * is a temporary file. Call journal_close whether or not this succeeds. */
bool journal_open(Journal *journal, const char *path, const Tournament *tournament, Error *error);
void journal_close(Journal *journal);

bool journal_append(const Journal *journal, const Text *line, Error *error);

/* Waits until the file is on the disk, and reads all of it into empty results. */
bool journal_load(const Journal *journal, Results *results, Error *error);

#endif
