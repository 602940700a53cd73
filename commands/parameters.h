/* The search's parameters by name, for `samebot parameters` and --set. */
#ifndef SAMEBOT_COMMANDS_PARAMETERS_H
#define SAMEBOT_COMMANDS_PARAMETERS_H

#include "commands/options.h"
#include "search/settings.h"

/* The row for --set, with this help. */
#define PARAMETERS_OPTION(text)                                                                    \
    { "set", OPTION_TEXT, "NAME=VALUE", .help = (text), .repeats = true }

/* Applies each --set in order. */
bool parameters_apply(const Arguments *arguments, Settings *settings, Error *error);

#endif
