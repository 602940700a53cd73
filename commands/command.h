/* The list of commands, and how a command reports errors and notes. */
#ifndef SAMEBOT_COMMANDS_COMMAND_H
#define SAMEBOT_COMMANDS_COMMAND_H

#include "base/options/options.h"

#define COMMAND_ANY_OPERANDS SIZE_MAX

enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_BAD_INPUT = 2 };

/* To add a command, define it in a file of its own and give it a row here.
 * commands/verify.c is a short one to copy. */
/* clang-format off */
#define COMMANDS(ROW) \
    ROW(solve_command) \
    ROW(verify_command) \
    ROW(generate_command) \
    ROW(convert_command) \
    ROW(show_command) \
    ROW(play_command) \
    ROW(turns_command) \
    ROW(tournament_command) \
    ROW(compare_command) \
    ROW(report_command) \
    ROW(bench_command) \
    ROW(strategies_command) \
    ROW(parameters_command) \
    ROW(help_command)
/* clang-format on */

#define COMMAND_DECLARATION(name) extern const Command name;
COMMANDS(COMMAND_DECLARATION)

/* Returns NULL, with a suggestion in the error, if no command has this name. */
const Command *command_find(const Command *const *commands, const char *name, Error *error);

/* Prints "samebot: MESSAGE" on standard error and returns the exit status that the error means. */
int command_report(const Error *error);
int command_status(bool ok, const Error *error); /* STATUS_DONE, or else command_report */

/* Prints "samebot: note: ..." on standard error, unless the command has --quiet and it is given. */
void command_note(const Arguments *arguments, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
