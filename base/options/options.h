/* Options as table rows. Parsing, checking, help, the man page and completion all read the rows. */
#ifndef SAMEBOT_BASE_OPTIONS_OPTIONS_H
#define SAMEBOT_BASE_OPTIONS_OPTIONS_H

#include <stddef.h>
#include <stdint.h>

#include "base/text.h"

typedef enum {
    OPTION_FLAG,     /* takes no value */
    OPTION_TEXT,     /* anything */
    OPTION_FILE,     /* text that completes as a path */
    OPTION_INTEGER,  /* from `low` to `high` */
    OPTION_SEED,     /* any 64 bits: cast the number to uint64_t */
    OPTION_DURATION, /* nanoseconds; `none` is CLOCK_NEVER */
    OPTION_SIZE,     /* bytes */
    OPTION_CHOICE,   /* the number is an index into `choices` */
} OptionKind;

/* What a command does to the file that an option names. commands/overwrite.h checks it. */
typedef enum { ACCESS_READ, ACCESS_ADD, ACCESS_REPLACE } Access;

/* For instance {"jobs", OPTION_INTEGER, "N", .help = "games at a time", .low = 1, .high = 64}. */
typedef struct {
    const char *name; /* without the dashes; NULL ends a table */
    OptionKind kind;
    const char *value;          /* what help calls the value; NULL for a flag */
    const char *help;           /* lower case, no final period; the choices and default are added */
    const char *fallback;       /* the default as a user would type it, or NULL */
    int64_t low, high;          /* for integers, durations and sizes; both 0 for no limits */
    const char *const *choices; /* ends with NULL */
    const char *(*choice)(size_t index); /* in place of `choices`; for text, they only complete */
    char letter;                         /* a short form such as -q, or 0 */
    bool repeats;                        /* each use counts; otherwise the last one does */
    bool is_list;  /* a number, or several with commas between: see options_item */
    bool is_range; /* an integer, or A-B: see options_item */
    bool required;
    Access access;
} Option;

typedef struct {
    const char *title; /* a heading in help, such as "Rules" */
    const Option *options;
} OptionGroup;

typedef struct {
    const Option *option;
    const char *text;
    int64_t number;
} OptionUse;

/* A command line whose every value has been checked against its row. */
typedef struct Arguments {
    const struct Command *command;
    const struct Command *const *commands; /* all of the program's, for help; NULL ends them */
    const char *program;                   /* argv[0] */
    int64_t started;                       /* the system clock when the process began */
    const char **operands;
    size_t operand_count;
    OptionUse *uses; /* in the order typed */
    size_t use_count;
    /* The rules that an answer has recorded, or NULL. They apply if no option gives rules. */
    const struct RecordedRules *recorded;
} Arguments;

typedef struct {
    const char *line;    /* "samebot verify board.txt answer.txt"; NULL ends a list */
    const char *purpose; /* "Score a saved answer" */
} Example;

typedef struct Command {
    const char *name;
    const char *program;     /* what is typed before its arguments; NULL means `samebot NAME` */
    const char *usage;       /* what follows the name: "BOARD [MOVES_FILE] [OPTIONS]" */
    const char *summary;     /* one short line in lower case, for the list of commands */
    const char *description; /* sentences for help to wrap, a newline between paragraphs */
    const Example *examples;
    const OptionGroup *const *groups; /* NULL ends them; --help needs no row */
    size_t min_operands, max_operands;
    int (*run)(const Arguments *arguments); /* returns the exit status; NULL for solve */
} Command;

/* The last value given, else the row's default, else NULL or 0. A given flag's number is 1. An
 * option that the command lacks counts as not given. */
bool options_given(const Arguments *arguments, const char *name);
const char *options_text(const Arguments *arguments, const char *name);
int64_t options_number(const Arguments *arguments, const char *name);

/* The numbers of a list, or the one or two ends of a range; false past the last. */
bool options_item(const Arguments *arguments, const char *name, size_t index, int64_t *number);

/* Each use of a repeated option, and each operand; NULL past the last. */
const char *options_nth(const Arguments *arguments, const char *name, size_t index);
const char *options_operand(const Arguments *arguments, size_t index);

/* The rows of a command in order; NULL past the last. A row hides later ones of the same name, so
 * a command can reword one option of a shared group. */
const Option *options_row(const Command *command, size_t index);
const Option *options_find(const Command *command, const char *name);
const char *options_choice(const Option *option, size_t index); /* NULL past the last */
void options_add_choices(const Option *option, Text *text);     /* "a, b or c" */

/* A row's two halves in help: `-q, --quiet` or `--time T`; and its text, range and default. */
void options_add_spelling(const Option *option, Text *text);
void options_add_meaning(const Option *option, Text *text);

/* Checks a value against its row, and gives its number. */
bool options_read_value(const Option *option, const char *text, int64_t *number, Error *error);

/* Reads the first item of a list or range, and moves `*text` to the next item, or to NULL. */
bool options_read_item(const Option *option, const char **text, int64_t *number, Error *error);

/* Fills in the operands and uses of `arguments`, whose command is set, from the words that follow
 * the command's name. Call options_free whether or not it succeeds. */
bool options_parse(Arguments *arguments, int count, char *const *words, Error *error);
void options_free(Arguments *arguments);

#endif
