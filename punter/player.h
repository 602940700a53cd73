/* Answers the server's messages, whichever way they come. */
#ifndef SAMEBOT_PUNTER_PLAYER_H
#define SAMEBOT_PUNTER_PLAYER_H

#include "punter/state.h"
#include "punter/styles/style.h"

typedef struct {
    const Style *style;
    int64_t time; /* for a move */
    Clock clock;
    bool is_offline;
    State state; /* all zero at first */
    bool has_stopped;
    int64_t score; /* once it has */
} Player;

/* Appends the reply, if one is due. `began` is when the server's clock may have started. */
bool player_answer(Player *player, Json message, int64_t began, Text *reply, Error *error);

#endif
