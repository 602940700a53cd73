/* The state of `play`, apart from the terminal. */
#ifndef SAMEBOT_COMMANDS_PLAY_SESSION_H
#define SAMEBOT_COMMANDS_PLAY_SESSION_H

#include "commands/play/keys.h"
#include "commands/play/rival.h"

enum { SESSION_LINE_BYTES = 256, SESSION_BOARD_LINE = 1 };

typedef enum { WISH_NONE, WISH_HINT, WISH_AUTO_PLAY } Wish;

typedef struct Session Session;

/* A question on the status line, such as the name to save under. */
typedef struct {
    const char *question;
    const char *(*suggestion)(size_t index); /* for Tab to go through, or NULL */
    bool (*answer)(Session *session, const char *reply, Error *error);
} Prompt;

struct Session {
    Match match;
    Rival rival;
    uint64_t seed; /* of the last board made */
    Wish wish;
    int64_t delay, next_move; /* of auto-play */
    const Prompt *prompt;     /* NULL while playing */
    char reply[SESSION_LINE_BYTES];
    uint32_t refusals, suggestions; /* how often this reply was refused, and Tab was pressed */
    char strategy[SESSION_LINE_BYTES], saved_as[SESSION_LINE_BYTES];
    Error notice; /* shown until the next key */
    bool done;
};

static inline void session_free(Session *session) {
    rival_reset(&session->rival);
    match_free(&session->match);
}

#endif
