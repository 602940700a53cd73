/* From a command line to the command that it names. */
#ifndef SAMEBOT_COMMANDS_DISPATCH_H
#define SAMEBOT_COMMANDS_DISPATCH_H

#include "commands/command.h"

/* The first command is the default. NULL ends the table. */
extern const Command *const command_table[];

/* Picks the command, reads its options and runs it, or answers --help or --version, and returns
 * the exit status. For solve it only fills in `arguments`, and returns COMMAND_SOLVE. */
enum { COMMAND_SOLVE = -1 };
int command_dispatch(int argc, char *const *argv, int64_t started, Arguments *arguments);

#endif
