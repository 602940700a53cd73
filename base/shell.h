/* Shell commands: putting values into them so that each stays one word, whatever it holds, and
 * finding the files that they name. */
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

typedef enum {
    SHELL_PROGRAM, /* it is run */
    SHELL_OPERAND, /* it is passed to a program, as a script is, or follows `<` */
    SHELL_OUTPUT   /* it follows `>` or `>>` */
} ShellRole;

typedef bool ShellVisitor(const char *path, ShellRole role, void *context, Error *error);

/* Visits each existing regular file that a word of the command names, in order and perhaps more
 * than once. It runs nothing. False as soon as a visit is, or if memory runs out.
 *
 * Quotes are removed, and `~` and variables of the environment are filled in. A program is also
 * looked up in PATH, and a relative path also in the folder of the last `cd`. The value in
 * `--book=FILE` and the words in `sh -c 'COMMAND'` count too. Patterns are not expanded. */
bool shell_visit_files(const char *command, ShellVisitor *visit, void *context, Error *error);

#endif
