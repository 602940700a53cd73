/* The picture of a game in play: scores, board, status and keys. */
#ifndef SAMEBOT_COMMANDS_PLAY_SCREEN_H
#define SAMEBOT_COMMANDS_PLAY_SCREEN_H

#include "commands/play/session.h"
#include "formats/view/terminal.h"

/* Appends what redraws a terminal of this size, and scrolls the board to keep the cursor on it. */
void screen_draw(Text *text, Session *session, TerminalSize size);

#endif
