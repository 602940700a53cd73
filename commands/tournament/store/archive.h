/* Results files as they were written: *sections*, each a header and its games. Every game is
 * replayed as it is read. merge.h makes one tournament of them. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_STORE_ARCHIVE_H
#define SAMEBOT_COMMANDS_TOURNAMENT_STORE_ARCHIVE_H

#include "commands/tournament/store/board_store.h"
#include "commands/tournament/store/header.h"
#include "commands/tournament/store/record.h"

typedef struct {
    Header header;
    const char *source; /* the file's name, or NULL for a tournament that is about to be played */
    uint32_t *stored;   /* by board, its index in the store; BOARD_STORE_NONE until it has a game */
    bool has_rules;
    Rules rules; /* of one of its boards */
    /* A bit for each entrant: those with games, and those that a later section has replayed. */
    uint64_t playing, replayed;
} Section;

/* Whether it has games of that entrant which still count. */
static inline bool section_counts(const Section *section, uint32_t entrant) {
    return ((section->playing & ~section->replayed) >> entrant & 1) != 0;
}

typedef struct {
    Record record; /* its `game` counts within the section */
    uint32_t section;
    uint32_t first_move, move_count; /* in the archive's `moves` */
    size_t detail, version;          /* in its `strings` */
} Played;

/* All zero is an empty one. */
typedef struct {
    Section *sections;
    uint32_t section_count;
    BoardStore boards;
    Played *played;
    uint32_t count;
    Game moves;
    Text strings;
} Archive;

typedef struct {
    int64_t sound_bytes; /* the length of the file without a torn last line */
    bool has_header;
    uint32_t last_section;
    uint32_t torn_joints; /* how often a file was joined to one that ends in part of a line */
    bool torn;            /* it ends in part of a line, as when its writer was killed */
    bool unended;         /* its last line is whole but for the newline */
} ArchiveEnd;

/* Adds what follows the descriptor's position. `name` must outlive the archive. An error names the
 * file and the line. */
bool archive_read(Archive *archive, int descriptor, const char *name, ArchiveEnd *end,
                  Error *error);

/* Adds a section with no games for each of the tournament's budgets, after all files. */
bool archive_expect(Archive *archive, const Tournament *tournament, Error *error);

void archive_free(Archive *archive);

static inline const char *archive_string(const Archive *archive, size_t start) {
    return archive->strings.data + start;
}

Game archive_moves(const Archive *archive, const Played *played); /* a view: do not free it */

#endif
