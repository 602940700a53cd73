#include "punter/frame.h"

#include <string.h>

#include "base/ascii.h"

enum { FRAME_MAX_DIGITS = 9, FRAME_MAX_SPACES = 4096 };

/* A NUL follows the `size` bytes of the text. `taken` becomes the end of a whole frame. */
static FrameStatus find_message(const char *text, size_t size, size_t *taken, Json *message,
                                Error *error) {
    const size_t first = strspn(text, " \t\r\n");
    size_t at = first;
    size_t length = 0;
    for (; at < first + FRAME_MAX_DIGITS && ascii_is_digit(text[at]); at++) {
        length = 10 * length + (size_t)(text[at] - '0');
    }
    if (first > FRAME_MAX_SPACES || (at < size && (at == first || text[at] != ':'))) {
        error_set(error, "a message must begin with its length, in up to 9 digits, and a colon");
        return FRAME_BAD;
    }
    if (length > FRAME_MAX_BYTES) {
        error_set(error, "a message may have at most %d MiB", FRAME_MAX_BYTES >> 20);
        return FRAME_BAD;
    }
    if (at + length >= size) {
        return FRAME_MORE;
    }
    *taken = at + 1 + length;
    Error cause;
    if (!json_parse(text + at + 1, length, message, &cause)) {
        error_set(error, "a message is not JSON: %s", cause.message);
        return FRAME_BAD;
    }
    return message->kind == JSON_OBJECT || error_set(error, "a message is not a JSON object")
               ? FRAME_WHOLE
               : FRAME_BAD;
}

FrameStatus frame_take(Inbox *inbox, Json *message, Error *error) {
    Text *bytes = &inbox->bytes;
    if (!text_check(bytes, error)) {
        return FRAME_BAD;
    }
    if (inbox->taken > 0) {
        memmove(bytes->data, bytes->data + inbox->taken, bytes->length - inbox->taken);
        text_truncate(bytes, bytes->length - inbox->taken);
        inbox->taken = 0;
    }
    return find_message(text_string(bytes), bytes->length, &inbox->taken, message, error);
}

bool frame_next_has(const Inbox *inbox, const char *member) {
    size_t taken = 0;
    Json message = {0};
    Error unused;
    return find_message(text_string(&inbox->bytes) + inbox->taken,
                        inbox->bytes.length - inbox->taken, &taken, &message,
                        &unused) == FRAME_WHOLE &&
           json_member(message, member).kind != JSON_ABSENT;
}

void frame_add(Text *out, const Text *message) {
    text_printf(out, "%zu:", message->length);
    text_append(out, text_string(message), message->length);
    out->failed |= message->failed;
}
