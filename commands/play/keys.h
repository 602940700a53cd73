/* The bytes that a terminal sends, as keys and mouse events. */
#ifndef SAMEBOT_COMMANDS_PLAY_KEYS_H
#define SAMEBOT_COMMANDS_PLAY_KEYS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Any other key is its byte. */
enum {
    KEY_ENTER = '\n',
    KEY_ESCAPE = 27,
    KEY_BACKSPACE = 127,
    KEY_UNKNOWN = 256,
    KEY_UP,
    KEY_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_HOVER,
    KEY_CLICK,
    KEY_RIGHT_CLICK,
    KEY_WHEEL_UP,
    KEY_WHEEL_DOWN,
};

typedef struct {
    int code;
    uint32_t character, line; /* of the mouse, from 0 at the top left */
} Key;

/* Decodes the first key and returns its length. Returns 0 if there is none, or if only part of an
 * escape sequence has come and `more` says that the rest may follow. */
size_t keys_decode(const char *bytes, size_t length, bool more, Key *key);

#endif
