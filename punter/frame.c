#include "punter/frame.h"

#include <string.h>

#include "base/ascii.h"

enum { FRAME_MAX_DIGITS = 9, FRAME_MAX_SPACES = 4096 };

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
    const char *text = text_string(bytes);
    const size_t first = strspn(text, " \t\r\n");
    size_t at = first;
    size_t length = 0;
    for (; at < first + FRAME_MAX_DIGITS && ascii_is_digit(text[at]); at++) {
        length = 10 * length + (size_t)(text[at] - '0');
    }
    if (first > FRAME_MAX_SPACES || (at < bytes->length && (at == first || text[at] != ':'))) {
        error_set(error, "a message must begin with its length, in up to 9 digits, and a colon");
        return FRAME_BAD;
    }
    if (length > FRAME_MAX_BYTES) {
        error_set(error, "a message may have at most %d MiB", FRAME_MAX_BYTES >> 20);
        return FRAME_BAD;
    }
    if (at + length >= bytes->length) {
        return FRAME_MORE;
    }
    inbox->taken = at + 1 + length;
    Error cause;
    if (!json_parse(text + at + 1, length, message, &cause)) {
        error_set(error, "a message is not JSON: %s", cause.message);
        return FRAME_BAD;
    }
    return message->kind == JSON_OBJECT || error_set(error, "a message is not a JSON object")
               ? FRAME_WHOLE
               : FRAME_BAD;
}

void frame_add(Text *out, const Text *message) {
    text_printf(out, "%zu:", message->length);
    text_append(out, text_string(message), message->length);
    out->failed |= message->failed;
}
