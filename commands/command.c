#include "commands/command.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "commands/help.h"
#include "commands/suggest.h"

enum { COMMAND_LONGEST_MESSAGE = 1024 };

/* One write, with no allocation. Messages quote file names and arguments, whose control characters
 * would break the line or steer the terminal. */
static void command_say(const char *kind, const char *message) {
    char line[COMMAND_LONGEST_MESSAGE];
    snprintf(line, sizeof line - 1, "samebot: %s%s", kind, message);
    size_t length = 0;
    for (; line[length] != '\0'; length++) {
        if ((unsigned char)line[length] < ' ' || line[length] == 0x7F) {
            line[length] = '?';
        }
    }
    line[length++] = '\n';
    Error unused;
    file_write_all(STDERR_FILENO, "", line, length, &unused);
}

int command_report(const Error *error) {
    command_say("", error->message);
    return error->is_failure ? STATUS_FAILED : STATUS_BAD_INPUT;
}

int command_status(bool ok, const Error *error) {
    return ok ? STATUS_DONE : command_report(error);
}

void command_note(const Arguments *arguments, const char *format, ...) {
    if (options_given(arguments, "quiet")) {
        return;
    }
    char message[COMMAND_LONGEST_MESSAGE / 2];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    command_say("note: ", message);
}

const Command *command_find(const char *name, Error *error) {
    Suggestion suggestion = {.typed = name, .length = strlen(name)};
    for (const Command *const *row = command_table; *row != NULL; row++) {
        if (strcmp((*row)->name, name) == 0) {
            return *row;
        }
        suggest_offer(&suggestion, (*row)->name);
    }
    if (suggestion.best != NULL) {
        error_set(error, "no such command or file: '%.100s'; did you mean %s?", name,
                  suggestion.best);
    } else {
        error_set(error, "no such command or file: '%.100s'; `samebot --help` lists the commands",
                  name);
    }
    return NULL;
}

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

static int command_print_version(void) {
    static const char version[] = "samebot " SAMEBOT_VERSION "\n";
    Error error;
    return command_status(
        file_write_all(STDOUT_FILENO, "to standard output", version, sizeof version - 1, &error),
        &error);
}

int command_dispatch(int argc, char *const *argv, int64_t started, Arguments *arguments) {
    Error error;
    const Command *named = argc > 1 ? command_find(argv[1], &error) : NULL;
    if (argc > 1 && named == NULL && !command_is_argument(argv[1])) {
        return command_report(&error);
    }
    const int skipped = (argc > 0) + (named != NULL);
    char *const *words = argv + skipped;
    const int count = argc - skipped;
    if (command_has_flag(count, words, "--help") || command_has_flag(count, words, "-h")) {
        return help_print(named);
    }
    if (command_has_flag(count, words, "--version")) {
        return command_print_version();
    }
    const Command *command = named != NULL ? named : command_table[0];
    *arguments = (Arguments){
        .command = command, .program = argc > 0 ? argv[0] : "samebot", .started = started};
    const bool is_valid = options_parse(arguments, count, words, &error);
    if (is_valid && command->run == NULL) {
        return COMMAND_SOLVE;
    }
    const int status = is_valid ? command->run(arguments) : command_report(&error);
    options_free(arguments);
    return status;
}
