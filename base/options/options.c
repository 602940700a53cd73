/* Looks up a command's rows and a command line's values. */
#include "base/options/options.h"

#include <string.h>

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

static const OptionUse *options_last_use(const Arguments *arguments, const char *name) {
    for (size_t i = arguments->use_count; i-- > 0;) {
        if (strcmp(arguments->uses[i].option->name, name) == 0) {
            return &arguments->uses[i];
        }
    }
    return NULL;
}

bool options_given(const Arguments *arguments, const char *name) {
    return options_last_use(arguments, name) != NULL;
}

const char *options_text(const Arguments *arguments, const char *name) {
    const OptionUse *use = options_last_use(arguments, name);
    if (use != NULL) {
        return use->text;
    }
    const Option *option = options_find(arguments->command, name);
    return option != NULL ? option->fallback : NULL;
}

int64_t options_number(const Arguments *arguments, const char *name) {
    const OptionUse *use = options_last_use(arguments, name);
    if (use != NULL) {
        return use->number;
    }
    const Option *option = options_find(arguments->command, name);
    int64_t number = 0;
    Error unused; /* a test reads every default */
    if (option != NULL && option->fallback != NULL) {
        options_read_value(option, option->fallback, &number, &unused);
    }
    return number;
}

const char *options_nth(const Arguments *arguments, const char *name, size_t index) {
    for (size_t i = 0; i < arguments->use_count; i++) {
        if (strcmp(arguments->uses[i].option->name, name) == 0 && index-- == 0) {
            return arguments->uses[i].text;
        }
    }
    return NULL;
}

const char *options_operand(const Arguments *arguments, size_t index) {
    return index < arguments->operand_count ? arguments->operands[index] : NULL;
}
