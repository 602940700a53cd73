#include "commands/play/keys.h"

#include "base/numbers.h"

enum {
    MOUSE_BUTTON = 3,
    MOUSE_MOTION = 32,
    MOUSE_WHEEL = 64,
    OLD_MOUSE_BYTES = 6,
    LARGEST = 99999
};

static Key mouse_key(uint32_t state, uint32_t column, uint32_t row) {
    static const int presses[] = {KEY_CLICK, KEY_UNKNOWN, KEY_RIGHT_CLICK, KEY_UNKNOWN};
    static const int wheels[] = {KEY_WHEEL_UP, KEY_WHEEL_DOWN, KEY_UNKNOWN, KEY_UNKNOWN};
    const int code = (state & MOUSE_WHEEL ? wheels : presses)[state & MOUSE_BUTTON];
    return (Key){state & MOUSE_MOTION ? KEY_HOVER : code, column - 1, row - 1};
}

static int named_key(char last, uint32_t number) {
    static const int numbered[] = {KEY_UNKNOWN, KEY_HOME,      KEY_UNKNOWN, KEY_UNKNOWN, KEY_END,
                                   KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_HOME,    KEY_END};
    if (last >= 'A' && last <= 'D') {
        return KEY_UP + (last - 'A');
    }
    if (last == '~' && number < COUNT_OF(numbered)) {
        return numbered[number];
    }
    return last == 'H' ? KEY_HOME : last == 'F' ? KEY_END : KEY_UNKNOWN;
}

/* ESC [ or ESC O, numbers split by semicolons, and a last letter. 0 if it is cut short. */
static size_t decode_sequence(const char *bytes, size_t length, Key *key) {
    uint32_t numbers[3] = {0};
    size_t count = 0;
    for (size_t at = 2; at < length; at++) {
        const char byte = bytes[at];
        if (byte >= '@' && byte <= '~') {
            *key = bytes[2] == '<' && byte == 'M' ? mouse_key(numbers[0], numbers[1], numbers[2])
                                                  : (Key){.code = named_key(byte, numbers[0])};
            return at + 1;
        }
        if (byte >= '0' && byte <= '9' && count < COUNT_OF(numbers)) {
            numbers[count] = MIN(numbers[count], LARGEST) * 10 + (uint32_t)(byte - '0');
        }
        count += byte == ';';
    }
    return 0;
}

/* A terminal that lacks the SGR encoding sends three raw bytes, which must not pass for keys. */
static size_t decode_old_mouse(const char *bytes, size_t length, Key *key) {
    if (length < OLD_MOUSE_BYTES) {
        return 0;
    }
    const uint8_t *raw = (const uint8_t *)bytes;
    *key = mouse_key(raw[3] - 32U, raw[4] - 32U, raw[5] - 32U);
    return OLD_MOUSE_BYTES;
}

size_t keys_decode(const char *bytes, size_t length, bool more, Key *key) {
    if (length == 0 || (length == 1 && bytes[0] == KEY_ESCAPE && more)) {
        return 0;
    }
    if (bytes[0] != KEY_ESCAPE || length == 1 || (bytes[1] != '[' && bytes[1] != 'O')) {
        const uint8_t byte = (uint8_t)bytes[0];
        *key = (Key){.code = byte == '\r' ? KEY_ENTER : byte == '\b' ? KEY_BACKSPACE : byte};
        return 1;
    }
    const bool old_mouse = length > 2 && bytes[1] == '[' && bytes[2] == 'M';
    const size_t used = (old_mouse ? decode_old_mouse : decode_sequence)(bytes, length, key);
    if (used > 0 || more) {
        return used;
    }
    *key = (Key){.code = KEY_UNKNOWN};
    return length;
}
