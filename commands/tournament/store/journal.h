/* The results file of a running tournament: locked, resumed, and appended to as games end. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_STORE_JOURNAL_H
#define SAMEBOT_COMMANDS_TOURNAMENT_STORE_JOURNAL_H

#include "commands/tournament/store/merge.h"

/* What the file has of one game. */
typedef struct {
    bool is_done;
    uint32_t attempt; /* for the Fixture, if the game is not done */
    int64_t figure;
} JournalEntry;

typedef struct {
    int descriptor;
    const char *name;
    bool lasting;          /* it is not a temporary file */
    bool mended;           /* a torn last line was cut off */
    JournalEntry *entries; /* budget by budget, as the tournament has them, then by game */
    Text header;           /* the last header line in the file */
    Text notes;            /* lines on the entrants that were renamed or have changed */
} Journal;

/* Refuses, and leaves as it is, a file that holds no results or conflicts with this tournament. It
 * sets the entrants' programs and generations. A NULL path is a temporary file. Call journal_close
 * whether or not this succeeds. */
bool journal_open(Journal *journal, const char *path, Tournament *tournament, bool replays_faults,
                  Error *error);
void journal_close(Journal *journal);

/* Starts a section for games at this budget, unless the last one has the same header. */
bool journal_begin(Journal *journal, const Tournament *tournament, Budget budget, Error *error);
bool journal_append(const Journal *journal, const Text *line, Error *error);

/* After an entrant's first game, records which of its files it writes itself. */
bool journal_note_outputs(Journal *journal, Tournament *tournament, Entrant *entrant, Budget budget,
                          Error *error);

/* Waits until the file is on the disk, and reads this tournament's games into an empty merge. */
bool journal_load(const Journal *journal, const Tournament *tournament, Merge *merge, Error *error);

#endif
