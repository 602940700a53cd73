/* A Reader fed from memory or from a file, for callers with no deadline to mind. */
#include <poll.h>
#include <sys/stat.h>

#include "base/file.h"
#include "formats/reader.h"

enum { READER_CHUNK = 1 << 14 };

static bool reader_conclude(Reader *reader, ReaderStatus status, Board *board) {
    *board = (Board){0};
    if (status == READER_DONE) {
        reader_take(reader, board);
    }
    reader_free(reader);
    return status == READER_DONE;
}

bool reader_parse(const char *name, const void *bytes, size_t length, const ReaderOptions *options,
                  Board *board, Error *error) {
    Reader *reader = reader_new(name, options);
    if (reader == NULL) {
        *board = (Board){0};
        return error_no_memory(error);
    }
    reader_feed(reader, bytes, length, error);
    return reader_conclude(reader, reader_finish(reader, error), board);
}

/* A regular file is read to its end, so that whatever follows the board is checked too. */
static ReaderStatus reader_drain(Reader *reader, int descriptor, const char *name, Error *error) {
    struct stat file;
    const bool is_regular = fstat(descriptor, &file) == 0 && S_ISREG(file.st_mode);
    ReaderStatus status = READER_MORE;
    while (status == READER_MORE || (status == READER_DONE && is_regular)) {
        struct pollfd input = {.fd = descriptor, .events = POLLIN};
        if (poll(&input, 1, READER_PAUSE_MILLISECONDS) == 0 && !is_regular &&
            (status = reader_pause(reader, error)) != READER_MORE) {
            break;
        }
        char chunk[READER_CHUNK];
        size_t length = 0;
        if (!file_read_some(descriptor, name, chunk, sizeof chunk, &length, error)) {
            return READER_ERROR;
        }
        if (length == 0) {
            return reader_finish(reader, error);
        }
        status = reader_feed(reader, chunk, length, error);
    }
    return status;
}

bool reader_load(const char *path, const ReaderOptions *options, Board *board, Error *error) {
    *board = (Board){0};
    const int descriptor = file_open(path, error);
    if (descriptor < 0) {
        return false;
    }
    Reader *reader = reader_new(file_name(path), options);
    const bool ok =
        reader != NULL
            ? reader_conclude(reader, reader_drain(reader, descriptor, file_name(path), error),
                              board)
            : error_no_memory(error);
    file_close(descriptor);
    return ok;
}
