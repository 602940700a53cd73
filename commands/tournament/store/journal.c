#include "commands/tournament/store/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "commands/tournament/store/staleness.h"

static bool open_temporary(Journal *journal, Error *error) {
    FILE *file = tmpfile();
    if (file) {
        journal->descriptor = fcntl(fileno(file), F_DUPFD_CLOEXEC, 0);
        fclose(file);
    }
    return journal->descriptor >= 0 ||
           error_fail(error, "cannot make a temporary file: %s", strerror(errno));
}

/* The lock ends with the process, so a killed run leaves none behind. A file system that has no
 * locks is no reason to refuse. */
static bool open_named(Journal *journal, const char *path, Error *error) {
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    struct stat status;
    if (file_is_standard(path) || (stat(path, &status) == 0 && !S_ISREG(status.st_mode))) {
        return error_set(error, "--results needs a regular file, and %s is not one", path);
    }
    journal->lasting = true;
    journal->descriptor = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (journal->descriptor < 0) {
        return error_set(error, "cannot open %s: %s", path, strerror(errno));
    }
    if (fcntl(journal->descriptor, F_SETLK, &whole) != 0 && (errno == EACCES || errno == EAGAIN)) {
        return error_set(error, "another run is writing %s; give each shard its own file", path);
    }
    return true;
}

/* Makes the file end in a whole line, and notes its last header. */
static bool mend(Journal *journal, const Archive *archive, const ArchiveEnd *end, Error *error) {
    journal->mended = end->torn;
    if (end->torn && ftruncate(journal->descriptor, (off_t)end->sound_bytes) != 0) {
        return error_fail(error, "cannot shorten %s: %s", journal->name, strerror(errno));
    }
    if (end->has_header) {
        text_printf(&journal->header, "%s\n",
                    archive->sections[end->last_section].header.line.data);
    }
    return text_check(&journal->header, error) &&
           (!end->unended || file_write_all(journal->descriptor, journal->name, "\n", 1, error));
}

static bool note_games(Journal *journal, const Tournament *tournament, const Merge *merge,
                       bool replays_faults, Error *error) {
    const uint32_t games = layout_games(&tournament->layout);
    journal->entries =
        calloc((size_t)games * tournament->budget_count + 1, sizeof *journal->entries);
    if (!journal->entries) {
        return error_no_memory(error);
    }
    for (uint32_t budget = 0; budget < tournament->budget_count; budget++) {
        const Results *results = merge_results(merge, tournament->budgets[budget]);
        for (uint32_t game = 0; game < games; game++) {
            const Played *played = results_game(results, game);
            if (played) {
                const Record *record = &played->record;
                journal->entries[budget * games + game] =
                    (JournalEntry){!replays_faults || record->verdict == VERDICT_OK,
                                   record->attempt + 1, record->figure};
            }
        }
    }
    text_add(&journal->notes, text_string(&merge->notes));
    return true;
}

/* The old games are not kept in memory: a child's peak memory starts from its parent's. */
bool journal_open(Journal *journal, const char *path, Tournament *tournament, bool replays_faults,
                  Error *error) {
    Merge merge = {0};
    ArchiveEnd end;
    *journal = (Journal){.descriptor = -1, .name = path ? path : "the temporary results file"};
    const bool opened =
        (path ? open_named(journal, path, error) : open_temporary(journal, error)) &&
        archive_read(&merge.archive, journal->descriptor, journal->name, &end, error) &&
        (!path || staleness_check(&merge.archive, tournament, &journal->notes, error)) &&
        archive_expect(&merge.archive, tournament, error) && merge_sections(&merge, error) &&
        mend(journal, &merge.archive, &end, error) &&
        note_games(journal, tournament, &merge, replays_faults, error) &&
        (end.has_header || journal_begin(journal, tournament, tournament->budgets[0], error));
    merge_free(&merge);
    return opened;
}

void journal_close(Journal *journal) {
    if (journal->descriptor >= 0) {
        close(journal->descriptor);
    }
    free(journal->entries);
    text_free(&journal->header);
    text_free(&journal->notes);
}

bool journal_begin(Journal *journal, const Tournament *tournament, Budget budget, Error *error) {
    Text line = {0};
    bool begun = header_write(tournament, budget, &line, error);
    text_add_char(&line, '\n');
    begun = begun && text_check(&line, error) &&
            (strcmp(line.data, text_string(&journal->header)) == 0 ||
             journal_append(journal, &line, error));
    text_free(&journal->header);
    journal->header = line;
    return begun;
}

bool journal_note_outputs(Journal *journal, Tournament *tournament, Entrant *entrant, Budget budget,
                          Error *error) {
    return !journal->lasting ||
           (programs_mark_outputs(entrant->command.data, &entrant->programs, error) &&
            journal_begin(journal, tournament, budget, error));
}

bool journal_append(const Journal *journal, const Text *line, Error *error) {
    return file_write_all(journal->descriptor, journal->name, line->data, line->length, error);
}

bool journal_load(const Journal *journal, const Tournament *tournament, Merge *merge,
                  Error *error) {
    ArchiveEnd end;
    if ((journal->lasting && fsync(journal->descriptor) != 0 && errno != EINVAL) ||
        lseek(journal->descriptor, 0, SEEK_SET) != 0) {
        return error_fail(error, "cannot write %s: %s", journal->name, strerror(errno));
    }
    return archive_read(&merge->archive, journal->descriptor, journal->name, &end, error) &&
           archive_expect(&merge->archive, tournament, error) && merge_sections(merge, error);
}
