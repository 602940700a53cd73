/* The one place that decides whether a command may write where it is told to. */
#ifndef SAMEBOT_COMMANDS_OVERWRITE_H
#define SAMEBOT_COMMANDS_OVERWRITE_H

#include "base/options/options.h"

/* Refuses an output that is the same file as an input, as another output or as a word of an
 * entrant's command; and one that would replace results, a board or an answer. */
bool overwrite_check(const Arguments *arguments, Error *error);

#endif
