/* Reads a file of answers, however an editor or a shell has saved it. */
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/numbers.h"
#include "base/platform.h"
#include "base/signals.h"
#include "formats/decoder.h"
#include "formats/moves.h"
#include "formats/place.h"

enum {
    MOVES_MAX_BYTES = 16 << 20,  /* of a line */
    MOVES_SLACK_BYTES = 3 << 20, /* beyond that; the two fit under the least memory cap */
    MOVES_MAX_PIPE_MIB = 256,
    MOVES_MAX_FILE_MIB = 4096,
    MOVES_CHUNK = 1 << 14,
    MOVES_WAIT_MILLISECONDS = 5,
    MOVES_NANOSECONDS_A_BYTE = 10, /* to parse what has been read */
};

/* The end of a file, decoded. A long `--stream` log is far larger than any one answer. */
typedef struct {
    Text text;
    uint32_t first_line;
    size_t line_length; /* of its last line */
} MovesTail;

static bool moves_keep(MovesTail *tail, const char *characters, size_t count, Error *error) {
    Text *text = &tail->text;
    for (size_t i = 0; i < count; i++) {
        tail->line_length = characters[i] == '\n' ? 0 : tail->line_length + 1;
    }
    if (tail->line_length > MOVES_MAX_BYTES) {
        return error_set(error, "a line of moves is longer than the limit of %d MiB",
                         MOVES_MAX_BYTES >> 20);
    }
    if (text->length >= MOVES_MAX_BYTES + MOVES_SLACK_BYTES) {
        const size_t dropped = text->length - MOVES_MAX_BYTES;
        tail->first_line += place_count_lines(text->data, dropped);
        memmove(text->data, text->data + dropped, MOVES_MAX_BYTES);
        text_truncate(text, MOVES_MAX_BYTES);
    }
    text_append(text, characters, count);
    return text_check(text, error);
}

/* A short input that is already there is taken even past the deadline. */
static bool moves_await(int descriptor, const char *name, int64_t until, const MovesTail *tail,
                        Error *error) {
    const size_t held = MIN(tail->text.length, (size_t)MOVES_MAX_BYTES);
    const int64_t end = until - (int64_t)held * MOVES_NANOSECONDS_A_BYTE;
    for (int wait = 0;; wait = MOVES_WAIT_MILLISECONDS) {
        const bool is_ready = platform_await(descriptor, TO_READ, wait);
        if (signals_stop_requested()) {
            return error_fail(error, "stopped by a signal before %s had ended", name);
        }
        if (clock_system() >= end && (!is_ready || held > (size_t)MOVES_CHUNK * 32)) {
            return error_set(error, "%s had not ended by the deadline", name);
        }
        if (is_ready) {
            return true;
        }
    }
}

static bool moves_read_tail(int descriptor, const char *name, int64_t until, MovesTail *tail,
                            Error *error) {
    struct stat file;
    const bool is_regular = fstat(descriptor, &file) == 0 && S_ISREG(file.st_mode);
    const uint32_t most_mib = is_regular ? MOVES_MAX_FILE_MIB : MOVES_MAX_PIPE_MIB;
    uint64_t total = 0;
    Decoder decoder = {0};
    for (size_t length = 1; length > 0; total += length) {
        if (total > (uint64_t)most_mib << 20) {
            return error_set(error, "%s is longer than the limit of %u MiB", name, most_mib);
        }
        uint8_t bytes[MOVES_CHUNK];
        char characters[MOVES_CHUNK + 2 * DECODER_MAX_OUTPUT];
        if (!moves_await(descriptor, name, until, tail, error) ||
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
        if (!moves_keep(tail, characters, count, error)) {
            return place_in_file(error, name);
        }
    }
    return tail->text.length > 0 || error_set(error, "%s: no moves: the input is empty", name);
}

MovesVerdict moves_load(const char *path, int64_t until, const Field *field, const Rules *rules,
                        Game *game, Outcome *outcome, Error *error) {
    const int descriptor = file_open_at_once(path, error);
    MovesTail tail = {.first_line = 1};
    MovesVerdict verdict = MOVES_UNREADABLE;
    if (descriptor >= 0 && moves_read_tail(descriptor, file_name(path), until, &tail, error)) {
        verdict = moves_read_last(tail.text.data, tail.text.length, tail.first_line, field, rules,
                                  game, outcome, error);
        if (verdict != MOVES_LEGAL) {
            place_in_file(error, file_name(path));
        }
    }
    file_close(descriptor);
    text_free(&tail.text);
    return verdict;
}
