/* "Did you mean" for mistyped names. */
#ifndef SAMEBOT_BASE_OPTIONS_SUGGEST_H
#define SAMEBOT_BASE_OPTIONS_SUGGEST_H

#include <stddef.h>

/* Set `typed` and its `length`, leave the rest zero, and offer each known name. */
typedef struct {
    const char *typed;
    size_t length;
    const char *best; /* NULL while no name is near enough */
    size_t distance;
} Suggestion;

void suggest_offer(Suggestion *suggestion, const char *name);

#endif
