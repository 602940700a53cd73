/* What every command provides, the table that names them, and how they end. */
#ifndef SAMEBOT_COMMANDS_COMMAND_H
#define SAMEBOT_COMMANDS_COMMAND_H

#include "commands/options.h"

#define SAMEBOT_VERSION "0.1.0"
#define COMMAND_ANY_OPERANDS SIZE_MAX

enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_BAD_INPUT = 2 };

typedef struct {
    const char *line;    /* "samebot verify board.txt answer.txt"; NULL ends a list */
    const char *purpose; /* "Score a saved answer" */
} Example;

/* commands/verify.c is a short one to copy. */
typedef struct Command {
    const char *name;
    const char *usage;       /* what follows the name: "BOARD [MOVES_FILE] [OPTIONS]" */
    const char *summary;     /* one short line in lower case, for the list of commands */
    const char *description; /* sentences for help to wrap, a newline between paragraphs */
    const Example *examples;
    const OptionGroup *const *groups; /* ends with NULL; --help needs no row */
    size_t min_operands, max_operands;
    int (*run)(const Arguments *arguments); /* returns the exit status; NULL for solve */
} Command;

/* The first is the default; NULL ends the table. */
extern const Command *const command_table[];

const Command *command_find(const char *name, Error *error); /* NULL, with a suggestion, if none */

/* Picks the command, reads its options and runs it, or answers --help or --version, and returns
 * the exit status. For solve it only fills in `arguments`, and returns COMMAND_SOLVE. */
enum { COMMAND_SOLVE = -1 };
int command_dispatch(int argc, char *const *argv, int64_t started, Arguments *arguments);

/* Prints "samebot: MESSAGE" on standard error and returns the exit status that the error means. */
int command_report(const Error *error);
int command_status(bool ok, const Error *error); /* STATUS_DONE, or else command_report */

/* Prints "samebot: note: ..." on standard error, unless the command has --quiet and it is given. */
void command_note(const Arguments *arguments, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
