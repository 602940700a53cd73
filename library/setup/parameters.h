/* The search's parameters by name, for `samebot parameters` and --set. */
#ifndef SAMEBOT_LIBRARY_SETUP_PARAMETERS_H
#define SAMEBOT_LIBRARY_SETUP_PARAMETERS_H

#include "base/options/options.h"
#include "search/settings.h"

typedef struct {
    const char *name;
    size_t offset; /* in Parameters */
    int32_t usual, least, most;
    const char *meaning;
} ParameterRow;

extern const ParameterRow parameter_rows[]; /* a row with no name ends them */

/* The row for --set, with this help. */
#define PARAMETERS_OPTION(text)                                                                    \
    { "set", OPTION_TEXT, "NAME=VALUE", .help = (text), .repeats = true }

bool parameters_has(const char *name);

/* Applies each --set in order. */
bool parameters_apply(const Arguments *arguments, Settings *settings, Error *error);

#endif
