/* `punter match`. */
#ifndef SAMEBOT_PUNTER_MATCH_COMMAND_H
#define SAMEBOT_PUNTER_MATCH_COMMAND_H

#include "base/options/options.h"

extern const Command match_command;

bool match_run(const Arguments *arguments, Error *error);

#endif
