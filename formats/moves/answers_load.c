/* Reads a file of answers, however an editor or a shell has saved it. */
#include <sys/stat.h>

#include "base/file.h"
#include "base/numbers.h"
#include "base/platform.h"
#include "base/signals.h"
#include "formats/moves/answers.h"
#include "formats/text/decoder.h"
#include "formats/text/place.h"

enum {
    ANSWERS_MAX_BYTES = 16 << 20, /* of a line */
    ANSWERS_MAX_PIPE_MIB = 256,
    ANSWERS_MAX_FILE_MIB = 4096,
    ANSWERS_CHUNK = 1 << 14,
    ANSWERS_WAIT_MILLISECONDS = 5,
    ANSWERS_NANOSECONDS_A_BYTE = 10, /* to parse what has been read */
};

/* `line_length` is that of the last line so far. */
static bool answers_keep(Answers *answers, const char *characters, size_t count,
                         size_t *line_length, Error *error) {
    for (size_t i = 0; i < count; i++) {
        *line_length = characters[i] == '\n' ? 0 : *line_length + 1;
    }
    if (*line_length > ANSWERS_MAX_BYTES) {
        return error_set(error, "a line of moves is longer than the limit of %d MiB",
                         ANSWERS_MAX_BYTES >> 20);
    }
    answers_append(answers, characters, count, ANSWERS_MAX_BYTES);
    return text_check(&answers->text, error);
}

/* A short input that is already there is taken even past the deadline. */
static bool answers_await(int descriptor, const char *name, int64_t until, const Answers *answers,
                          Error *error) {
    const size_t held = MIN(answers->text.length, (size_t)ANSWERS_MAX_BYTES);
    const int64_t end = until - (int64_t)held * ANSWERS_NANOSECONDS_A_BYTE;
    for (int wait = 0;; wait = ANSWERS_WAIT_MILLISECONDS) {
        const bool is_ready = platform_await(descriptor, TO_READ, wait);
        if (signals_stop_requested()) {
            return error_fail(error, "stopped by a signal before %s had ended", name);
        }
        if (clock_system() >= end && (!is_ready || held > (size_t)ANSWERS_CHUNK * 32)) {
            return error_set(error, "%s had not ended by the deadline", name);
        }
        if (is_ready) {
            return true;
        }
    }
}

static bool answers_read_all(int descriptor, const char *name, int64_t until, Answers *answers,
                             Error *error) {
    struct stat file;
    const bool is_regular = fstat(descriptor, &file) == 0 && S_ISREG(file.st_mode);
    const uint32_t most_mib = is_regular ? ANSWERS_MAX_FILE_MIB : ANSWERS_MAX_PIPE_MIB;
    uint64_t total = 0;
    size_t line_length = 0;
    Decoder decoder = {0};
    for (size_t length = 1; length > 0; total += length) {
        if (total > (uint64_t)most_mib << 20) {
            return error_set(error, "%s is longer than the limit of %u MiB", name, most_mib);
        }
        uint8_t bytes[ANSWERS_CHUNK];
        char characters[ANSWERS_CHUNK + 2 * DECODER_MAX_OUTPUT];
        if (!answers_await(descriptor, name, until, answers, error) ||
            !file_read_some(descriptor, name, bytes, sizeof bytes, &length, error)) {
            return false;
        }
        size_t count = length == 0 ? decoder_finish(&decoder, characters) : 0;
        for (size_t i = 0; i < length; i++) {
            if (decoder_passes(&decoder, bytes[i])) {
                characters[count++] = (char)bytes[i];
            } else {
                count += decoder_push(&decoder, bytes[i], characters + count);
            }
        }
        if (!answers_keep(answers, characters, count, &line_length, error)) {
            return place_in_file(error, name);
        }
    }
    return answers->text.length > 0 || error_set(error, "%s: no moves: the input is empty", name);
}

bool answers_load(Answers *answers, const char *path, int64_t until, Error *error) {
    *answers = (Answers){0};
    const int descriptor = file_open_at_once(path, error);
    const bool is_read =
        descriptor >= 0 && answers_read_all(descriptor, file_name(path), until, answers, error);
    file_close(descriptor);
    return is_read;
}
