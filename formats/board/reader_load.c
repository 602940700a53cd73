/* A Reader fed from a file, for callers with no deadline to mind. */
#include <sys/stat.h>

#include "base/file.h"
#include "base/platform.h"
#include "formats/board/reader.h"
#include "formats/board/reader_state.h"

enum { READER_CHUNK = 1 << 14, READER_LATE_CHUNKS = 16 };

/* A regular file is read to its end, so that whatever follows the board is checked too. */
static bool reader_drain(Reader *reader, int descriptor, Error *error) {
    struct stat file;
    const bool is_regular = fstat(descriptor, &file) == 0 && S_ISREG(file.st_mode);
    const bool to_end = is_regular || reader->options.takes_all;
    ReaderStatus status = READER_MORE;
    for (int late = 0; status != READER_ERROR; late += status == READER_DONE) {
        if (!to_end && status == READER_MORE &&
            !platform_await(descriptor, TO_READ, READER_PAUSE_MILLISECONDS) &&
            (status = reader_pause(reader, error)) != READER_MORE) {
            break;
        }
        if (!to_end && status == READER_DONE &&
            (late > READER_LATE_CHUNKS || !platform_await(descriptor, TO_READ, 0))) {
            break;
        }
        char chunk[READER_CHUNK];
        size_t length = 0;
        if (!file_read_some(descriptor, reader->name, chunk, sizeof chunk, &length, error)) {
            return false;
        }
        if (length == 0) {
            return reader_finish(reader, error) == READER_DONE;
        }
        status = reader_feed(reader, chunk, length, error);
    }
    return status == READER_DONE;
}

bool reader_load(Reader *reader, const char *path, Error *error) {
    const int descriptor = file_open(path, error);
    const bool ok = descriptor >= 0 && reader_drain(reader, descriptor, error);
    file_close(descriptor);
    return ok;
}
