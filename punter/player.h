/* Answers the server's messages, whichever way they come.
 *
 * The online server reads one answer for each move that does not time out. A late answer stays in
 * the socket and is played in the next turn, so online a player does not answer that turn. Offline
 * it must answer every message, even a timeout, which lamduct passes on from an online server. Its
 * answers then stay two turns ahead for each timeout, and it plans for the turn that will read
 * them. */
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

/* Fills the empty `reply`, if one is due. `began` is when the server's clock may have started. */
bool player_answer(Player *player, Json message, int64_t began, Text *reply, Error *error);

/* Tells the player that the move which it has just given was not sent. */
void player_withdraw(Player *player);

#endif
