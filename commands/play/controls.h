/* What keys and ticks of the clock do to a session. */
#ifndef SAMEBOT_COMMANDS_PLAY_CONTROLS_H
#define SAMEBOT_COMMANDS_PLAY_CONTROLS_H

#include "commands/play/session.h"

void controls_key(Session *session, Key key);

/* Lets the bot get on. Call it some twenty times a second. */
void controls_tick(Session *session);

#endif
