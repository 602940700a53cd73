#include "commands/dispatch.h"

#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/signals.h"
#include "commands/help.h"
#include "commands/overwrite.h"
#include "library/samebot.h"

#define COMMAND_ROW(name) &(name),
const Command *const command_table[] = {COMMANDS(COMMAND_ROW) NULL};

static bool command_has_flag(int count, char *const *words, const char *flag) {
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
        if (strcmp(words[i], flag) == 0) {
            return true;
        }
    }
    return false;
}

/* A first word that names no command is the default command's, if it is an option or a file. */
static bool command_is_argument(const char *word) {
    return word[0] == '-' || strpbrk(word, "./") != NULL || access(word, F_OK) == 0;
}

int command_dispatch(int argc, char *const *argv, int64_t started, Arguments *arguments) {
    Error error;
    signals_survive_size_limit();
    const Command *named = argc > 1 ? command_find(command_table, argv[1], &error) : NULL;
    if (argc > 1 && named == NULL && !command_is_argument(argv[1])) {
        return command_report(&error);
    }
    const int skipped = (argc > 0) + (named != NULL);
    char *const *words = argv + skipped;
    const int count = argc - skipped;
    if (command_has_flag(count, words, "--help") || command_has_flag(count, words, "-h")) {
        return help_print(command_table, named);
    }
    if (command_has_flag(count, words, "--version")) {
        return command_status(file_printf(&error, "samebot " SAMEBOT_VERSION "\n"), &error);
    }
    const Command *command = named != NULL ? named : command_table[0];
    *arguments = (Arguments){.command = command,
                             .commands = command_table,
                             .program = argc > 0 ? argv[0] : "samebot",
                             .started = started};
    const bool is_valid =
        options_parse(arguments, count, words, &error) && overwrite_check(arguments, &error);
    if (is_valid && command->run == NULL) {
        return COMMAND_SOLVE;
    }
    const int status = is_valid ? command->run(arguments) : command_report(&error);
    options_free(arguments);
    return status;
}
