/* Help, the man page and bash completion, all made from the tables of commands and options. */
#ifndef SAMEBOT_COMMANDS_HELP_H
#define SAMEBOT_COMMANDS_HELP_H

#include "commands/command.h"

#define HELP_TAGLINE "play SameGame as well as the clock allows"

/* Prints a command's help, or for NULL the program's. Returns the exit status. */
int help_print(const Command *command);

/* A row's two halves: `-q, --quiet` or `--time T`; and its help, choices, range and default. */
void help_add_spelling(const Option *option, Text *text);
void help_add_meaning(const Option *option, Text *text);

void help_add_manual(Text *text);
void help_add_completion(Text *text);

#endif
