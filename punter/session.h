/* A player's talk with a server: one message on the standard streams, or a whole game over TCP. */
#ifndef SAMEBOT_PUNTER_SESSION_H
#define SAMEBOT_PUNTER_SESSION_H

#include "punter/player.h"

bool session_play_offline(Player *player, Error *error);
bool session_play_online(Player *player, const char *address, Error *error); /* HOST:PORT */

#endif
