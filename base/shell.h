/* Puts values into a shell command so that each stays one word, whatever it holds. */
#ifndef SAMEBOT_BASE_SHELL_H
#define SAMEBOT_BASE_SHELL_H

#include "base/text.h"

typedef struct {
    const char *name; /* with its braces */
    const char *value;
    bool is_quoted; /* the value is shell text already, and may be several words */
} Placeholder;

void shell_add_word(Text *text, const char *word);

bool shell_uses(const char *command, const char *name);

/* Appends the command with its placeholders filled in, also inside quotes that the user wrote.
 * Other braces, and a shell variable such as ${time}, stay as they are. */
void shell_expand(const char *command, const Placeholder *placeholders, size_t count, Text *text);

#endif
