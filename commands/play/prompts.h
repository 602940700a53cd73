/* The questions of `play`, the editing of a reply, and what each reply does. */
#ifndef SAMEBOT_COMMANDS_PLAY_PROMPTS_H
#define SAMEBOT_COMMANDS_PLAY_PROMPTS_H

#include "commands/play/session.h"

/* Each opens a prompt, with the likeliest reply filled in. */
void prompts_ask_board(Session *session);
void prompts_ask_strategy(Session *session);
void prompts_ask_name(Session *session);

/* A key for the open prompt. A reply that is refused stays, to be mended. */
void prompts_key(Session *session, int code);

#endif
