#include "commands/help.h"

#include <string.h>

#include "base/file.h"

enum { HELP_WIDTH = 80, HELP_OPTION_COLUMN = 27, HELP_COMMAND_COLUMN = 14 };

/* What stands between backquotes is one word, to be typed as it is. */
static size_t help_word_length(const char *words) {
    const char *closer = *words == '`' ? strchr(words + 1, '`') : NULL;
    const size_t quoted = closer != NULL ? (size_t)(closer - words) : 0;
    return quoted + strcspn(words + quoted, " \n");
}

/* Wraps words into lines that start at `indent`, after the `used` columns of the current line. */
static void help_add_wrapped(Text *text, const char *words, size_t used, size_t indent) {
    if (used > 0 && used + 2 > indent) {
        text_add_char(text, '\n');
        used = 0;
    }
    for (bool is_fresh = true; *words != '\0';) {
        const size_t length = help_word_length(words);
        if (!is_fresh && used + 1 + length > HELP_WIDTH) {
            text_add_char(text, '\n');
            used = 0;
            is_fresh = true;
        }
        const size_t gap = is_fresh ? indent - used : 1;
        text_printf(text, "%*s%.*s", (int)gap, "", (int)length, words);
        used += gap + length;
        words += length;
        is_fresh = *words == '\n';
        if (is_fresh) {
            text_add(text, "\n\n");
            used = 0;
        }
        words += strspn(words, " \n");
    }
    text_add_char(text, '\n');
}

static void help_add_option(const Option *option, Text *text) {
    Text meaning = {0};
    const size_t start = text->length;
    text_add(text, "  ");
    options_add_spelling(option, text);
    options_add_meaning(option, &meaning);
    help_add_wrapped(text, text_string(&meaning), text->length - start, HELP_OPTION_COLUMN);
    text->failed |= meaning.failed;
    text_free(&meaning);
}

static void help_add_details(const Command *command, Text *text) {
    for (const OptionGroup *const *group = command->groups; group != NULL && *group != NULL;
         group++) {
        text_printf(text, "\n%s:\n", (*group)->title);
        for (const Option *option = (*group)->options; option->name != NULL; option++) {
            if (options_find(command, option->name) == option) {
                help_add_option(option, text);
            }
        }
    }
    for (const Example *example = command->examples; example->line != NULL; example++) {
        text_add(text, example == command->examples ? "\nExamples:\n" : "");
        help_add_wrapped(text, example->purpose, 0, 2);
        text_printf(text, "    %s\n", example->line);
    }
}

static void help_add_command(const Command *command, Text *text) {
    text_printf(text, "Usage: samebot %s%s%s\n\n", command->name,
                *command->usage != '\0' ? " " : "", command->usage);
    help_add_wrapped(text, command->description, 0, 0);
    help_add_details(command, text);
}

static void help_add_overview(const Command *const *commands, Text *text) {
    const Command *usual = commands[0];
    text_printf(text,
                "samebot: " HELP_TAGLINE "\n\n"
                "Usage: samebot [%s] %s\n"
                "       samebot COMMAND [ARGUMENTS]\n"
                "       samebot [COMMAND] --help\n"
                "       samebot --version\n\nCommands:\n",
                usual->name, usual->usage);
    for (const Command *const *row = commands; *row != NULL; row++) {
        text_printf(text, "  %s", (*row)->name);
        help_add_wrapped(text, (*row)->summary, 2 + strlen((*row)->name), HELP_COMMAND_COLUMN);
    }
    text_printf(text, "\nWith no command it runs %s, whose options follow.\n", usual->name);
    help_add_details(usual, text);
}

static int help_show(Text *text) {
    Error error;
    return command_status(file_print_and_free(text, &error), &error);
}

int help_print(const Command *const *commands, const Command *command) {
    Text text = {0};
    if (command != NULL) {
        help_add_command(command, &text);
    } else {
        help_add_overview(commands, &text);
    }
    return help_show(&text);
}

static int help_run(const Arguments *arguments) {
    const Command *const *commands = arguments->commands;
    Text text = {0};
    if (options_given(arguments, "man")) {
        help_add_manual(commands, &text);
        return help_show(&text);
    }
    if (options_given(arguments, "completion")) {
        help_add_completion(commands, &text);
        return help_show(&text);
    }
    const char *name = options_operand(arguments, 0);
    Error error;
    const Command *command = name != NULL ? command_find(commands, name, &error) : NULL;
    return name != NULL && command == NULL ? command_report(&error) : help_print(commands, command);
}

static const Option help_options[] = {
    {"man", OPTION_FLAG, .help = "print the man page's source"},
    {"completion", OPTION_FLAG, .help = "print the completion script for bash"},
    {0},
};

const Command help_command = {
    .name = "help",
    .usage = "[COMMAND] [OPTIONS]",
    .summary = "explain a command, or print the man page or bash completion",
    .description = "Explains a command, as its --help does.",
    .examples =
        (const Example[]){
            {"samebot help --man | man -l -", "Read the man page without installing it"},
            {"source <(samebot help --completion)", "Complete commands and options in this bash"},
            {0},
        },
    .groups = (const OptionGroup *const[]){&(const OptionGroup){"Options", help_options}, NULL},
    .max_operands = 1,
    .run = help_run,
};
