/* The player's side of the turn protocol: a board in, `x y` out, until the input ends. */
#ifndef SAMEBOT_COMMANDS_TURNS_PROTOCOL_H
#define SAMEBOT_COMMANDS_TURNS_PROTOCOL_H

#include <stdio.h>

#include "commands/turns/planner.h"

/* Plays until the input ends between boards, or a board has no move. `log`, if given, gets a line
 * after each answer. */
bool protocol_play(const Contest *contest, FILE *input, FILE *output, FILE *log, Error *error);

#endif
