/* Finds the last answer in a file of them, however an editor or a shell has saved it. */
#include "base/ascii.h"
#include "base/file.h"
#include "formats/decoder.h"
#include "formats/moves.h"
#include "formats/place.h"

enum { MOVES_MAX_BYTES = 16 << 20, MOVES_CHUNK = 1 << 14 };

/* The end of a file, decoded. A long `--stream` log is far larger than any one answer. */
typedef struct {
    Text text;
    uint32_t first_line;
    size_t line_length; /* of its last line */
} MovesTail;

static uint32_t moves_count_lines(const char *text, size_t length) {
    uint32_t count = 0;
    for (size_t i = 0; i < length; i++) {
        count += text[i] == '\n';
    }
    return count;
}

static bool moves_keep(MovesTail *tail, const char *characters, size_t count, Error *error) {
    Text *text = &tail->text;
    for (size_t i = 0; i < count; i++) {
        tail->line_length = characters[i] == '\n' ? 0 : tail->line_length + 1;
    }
    if (tail->line_length > MOVES_MAX_BYTES) {
        return error_set(error, "a line of moves is longer than the limit of %d MiB",
                         MOVES_MAX_BYTES >> 20);
    }
    if (text->length >= 2 * (size_t)MOVES_MAX_BYTES) {
        const size_t dropped = text->length - MOVES_MAX_BYTES;
        tail->first_line += moves_count_lines(text->data, dropped);
        memmove(text->data, text->data + dropped, MOVES_MAX_BYTES);
        text_truncate(text, MOVES_MAX_BYTES);
    }
    text_append(text, characters, count);
    return text_check(text, error);
}

static bool moves_read_tail(int descriptor, const char *name, MovesTail *tail, Error *error) {
    Decoder decoder = {0};
    for (size_t length = 1; length > 0;) {
        uint8_t bytes[MOVES_CHUNK];
        char characters[MOVES_CHUNK + 2 * DECODER_MAX_OUTPUT];
        if (!file_read_some(descriptor, name, bytes, sizeof bytes, &length, error)) {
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

static size_t moves_line_start(const char *text, size_t at) {
    while (at > 0 && text[at - 1] != '\n') {
        at--;
    }
    return at;
}

/* Passes over blank lines, comments, a Markdown fence and the score that `2>&1` mixes in. */
static size_t moves_answer_end(const char *text, size_t end) {
    for (;;) {
        while (end > 0 &&
               (ascii_is_space(text[end - 1]) || ascii_is_one_of(text[end - 1], ",;\""))) {
            end--;
        }
        const size_t start = moves_line_start(text, end);
        const char *line = text + start;
        if (end == 0 ||
            !(ascii_is_one_of(*line, "#`") || strncmp(line, "Score = ", strlen("Score = ")) == 0)) {
            return end;
        }
        end = start;
    }
}

/* The last line, and the lines before it if it closes brackets that they open. */
static size_t moves_answer_start(const char *text, size_t end) {
    int64_t depth = 0;
    for (size_t at = end; at > 0; at--) {
        const char c = text[at - 1];
        if (c == '\n' && depth <= 0) {
            return at;
        }
        depth += (c == ']' || c == ')' || c == '}') - (c == '[' || c == '(' || c == '{');
    }
    return depth <= 0 ? 0 : moves_line_start(text, end);
}

static MovesVerdict moves_read_last(MovesTail *tail, const Field *field, const Rules *rules,
                                    Game *game, Outcome *outcome, Error *error) {
    const size_t end = moves_answer_end(tail->text.data, tail->text.length);
    const size_t start = moves_answer_start(tail->text.data, end);
    const uint32_t line = tail->first_line + moves_count_lines(tail->text.data, start);
    char *answer = tail->text.data + start;
    if (*answer == '"') { /* a spreadsheet's cell */
        *answer = ' ';
    }
    const MovesVerdict verdict =
        moves_read_at(answer, end - start, line, field, rules, game, outcome, error);
    if (verdict != MOVES_UNREADABLE || error->is_failure ||
        strspn(answer, " ()abcdefghijklmnopqrstuvwxyz") < end - start) {
        return verdict;
    }
    /* Any word is small letters, so they count as an answer only if they are a legal one. */
    Error unused;
    for (size_t i = 0; i < end - start; i++) {
        answer[i] = ascii_upper(answer[i]);
    }
    const bool is_legal =
        moves_read(answer, end - start, field, rules, game, outcome, &unused) == MOVES_LEGAL;
    return is_legal ? MOVES_LEGAL : MOVES_UNREADABLE;
}

MovesVerdict moves_load(const char *path, const Field *field, const Rules *rules, Game *game,
                        Outcome *outcome, Error *error) {
    const int descriptor = file_open(path, error);
    MovesTail tail = {.first_line = 1};
    MovesVerdict verdict = MOVES_UNREADABLE;
    if (descriptor >= 0 && moves_read_tail(descriptor, file_name(path), &tail, error)) {
        verdict = moves_read_last(&tail, field, rules, game, outcome, error);
        if (verdict != MOVES_LEGAL) {
            place_in_file(error, file_name(path));
        }
    }
    file_close(descriptor);
    text_free(&tail.text);
    return verdict;
}
