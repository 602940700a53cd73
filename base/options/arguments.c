/* Looks up the values of a command line that has been parsed. */
#include <string.h>

#include "base/options/options.h"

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

bool options_item(const Arguments *arguments, const char *name, size_t index, int64_t *number) {
    const Option *option = options_find(arguments->command, name);
    const char *rest = options_text(arguments, name);
    Error unused; /* the value has been checked */
    for (size_t i = 0; rest != NULL && options_read_item(option, &rest, number, &unused); i++) {
        if (i == index) {
            return true;
        }
    }
    return false;
}
