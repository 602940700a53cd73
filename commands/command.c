#include "commands/command.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/options/suggest.h"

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

const Command *command_find(const Command *const *commands, const char *name, Error *error) {
    Suggestion suggestion = {.typed = name, .length = strlen(name)};
    for (const Command *const *row = commands; *row != NULL; row++) {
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
