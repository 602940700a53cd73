/* Help, the man page and bash completion, all made from the tables of commands and options. */
#ifndef SAMEBOT_COMMANDS_HELP_H
#define SAMEBOT_COMMANDS_HELP_H

#include "commands/command.h"

#define HELP_TAGLINE "play SameGame as well as the clock allows"

/* Prints a command's help, or for NULL the program's. Returns the exit status. */
int help_print(const Command *const *commands, const Command *command);

/* These are in help_manual.c and help_completion.c. */
void help_add_manual(const Command *const *commands, Text *text);
void help_add_completion(const Command *const *commands, Text *text);

#endif
