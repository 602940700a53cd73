#include "tournament/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"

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

/* Leaves the file ending in a whole line, and beginning with a header. */
static bool mend(Journal *journal, const Results *results, const ResultsEnd *end, Error *error) {
    const Text *header = &results->header.line;
    journal->mended = end->torn;
    if (end->torn && ftruncate(journal->descriptor, (off_t)end->sound_bytes) != 0) {
        return error_fail(error, "cannot shorten %s: %s", journal->name, strerror(errno));
    }
    if (end->unended && !file_write_all(journal->descriptor, journal->name, "\n", 1, error)) {
        return false;
    }
    return end->has_header || journal_append(journal, header, error);
}

static bool note_games(Journal *journal, const Results *results, Error *error) {
    journal->done = calloc(layout_games(&results->header.layout), sizeof *journal->done);
    if (!journal->done) {
        return error_no_memory(error);
    }
    for (uint32_t i = 0; i < results->count; i++) {
        journal->done[results->played[i].record.game] = true;
    }
    return true;
}

/* The old games are not kept in memory: a child's peak memory starts from its parent's. */
bool journal_open(Journal *journal, const char *path, const Tournament *tournament, Error *error) {
    Results results = {0};
    ResultsEnd end;
    *journal = (Journal){.descriptor = -1, .name = path ? path : "the temporary results file"};
    const bool opened =
        results_expect(&results, tournament, error) &&
        (path ? open_named(journal, path, error) : open_temporary(journal, error)) &&
        results_read(&results, journal->descriptor, journal->name, &end, error) &&
        mend(journal, &results, &end, error) && note_games(journal, &results, error);
    results_free(&results);
    return opened;
}

void journal_close(Journal *journal) {
    if (journal->descriptor >= 0) {
        close(journal->descriptor);
    }
    free(journal->done);
}

bool journal_append(const Journal *journal, const Text *line, Error *error) {
    return file_write_all(journal->descriptor, journal->name, line->data, line->length, error);
}

bool journal_load(const Journal *journal, Results *results, Error *error) {
    ResultsEnd end;
    if ((journal->lasting && fsync(journal->descriptor) != 0 && errno != EINVAL) ||
        lseek(journal->descriptor, 0, SEEK_SET) != 0) {
        return error_fail(error, "cannot write %s: %s", journal->name, strerror(errno));
    }
    return results_read(results, journal->descriptor, journal->name, &end, error);
}
