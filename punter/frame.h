/* The protocol's messages: `N:JSON`, where N counts the bytes. */
#ifndef SAMEBOT_PUNTER_FRAME_H
#define SAMEBOT_PUNTER_FRAME_H

#include "base/json.h"

enum { FRAME_MAX_BYTES = 32 << 20 };

/* Bytes as they have come. All zero is none. */
typedef struct {
    Text bytes;
    size_t taken; /* by the last message */
} Inbox;

typedef enum { FRAME_MORE, FRAME_WHOLE, FRAME_BAD } FrameStatus;

/* Drops the last message, and finds the next: an object, which lasts until the inbox changes. */
FrameStatus frame_take(Inbox *inbox, Json *message, Error *error);

/* Whether the message after the last one is whole already, and has this member. */
bool frame_next_has(const Inbox *inbox, const char *member);

void frame_add(Text *out, const Text *message);

#endif
