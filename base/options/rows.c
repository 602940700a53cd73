/* Finds a command's rows, and puts a row into words. */
#include <inttypes.h>
#include <string.h>

#include "base/options/options.h"

const Option *options_find(const Command *command, const char *name) {
    for (const OptionGroup *const *group = command->groups; group != NULL && *group != NULL;
         group++) {
        for (const Option *option = (*group)->options; option->name != NULL; option++) {
            if (strcmp(option->name, name) == 0) {
                return option;
            }
        }
    }
    return NULL;
}

const Option *options_row(const Command *command, size_t index) {
    for (const OptionGroup *const *group = command->groups; group != NULL && *group != NULL;
         group++) {
        for (const Option *option = (*group)->options; option->name != NULL; option++) {
            if (options_find(command, option->name) == option && index-- == 0) {
                return option;
            }
        }
    }
    return NULL;
}

const char *options_choice(const Option *option, size_t index) {
    if (option->choice != NULL) {
        return option->choice(index);
    }
    return option->choices != NULL ? option->choices[index] : NULL;
}

void options_add_choices(const Option *option, Text *text) {
    for (size_t i = 0; options_choice(option, i) != NULL; i++) {
        if (i > 0) {
            text_add(text, options_choice(option, i + 1) != NULL ? ", " : " or ");
        }
        text_add(text, options_choice(option, i));
    }
}

void options_add_spelling(const Option *option, Text *text) {
    if (option->letter != '\0') {
        text_printf(text, "-%c, ", option->letter);
    }
    text_printf(text, "--%s", option->name);
    if (option->value != NULL) {
        text_printf(text, " %s", option->value);
    }
}

void options_add_meaning(const Option *option, Text *text) {
    text_add(text, option->help);
    if (option->kind == OPTION_CHOICE) {
        text_add(text, ": ");
        options_add_choices(option, text);
    }
    const size_t start = text->length;
    if (option->kind == OPTION_INTEGER && option->high > 0 && option->high <= UINT16_MAX) {
        text_printf(text, " (%" PRId64 " to %" PRId64, option->low, option->high);
    }
    if (option->fallback != NULL) {
        text_printf(text, "%sdefault %s", text->length > start ? "; " : " (", option->fallback);
    }
    if (option->required || option->repeats) {
        text_printf(text, "%s%s", text->length > start ? "; " : " (",
                    option->required ? "required" : "may be repeated");
    }
    text_add(text, text->length > start ? ")" : "");
}
