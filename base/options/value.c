/* Checks one value against its row. */
#include <stdio.h>
#include <string.h>

#include "base/options/options.h"
#include "base/options/suggest.h"
#include "base/quantity.h"

typedef struct {
    int64_t scale;
    const char *name;
} OptionsUnit;

static bool options_read_choice(const Option *option, const char *text, int64_t *number,
                                Error *error) {
    Suggestion suggestion = {.typed = text, .length = strlen(text)};
    for (size_t i = 0; options_choice(option, i) != NULL; i++) {
        if (strcmp(options_choice(option, i), text) == 0) {
            *number = (int64_t)i;
            return true;
        }
        suggest_offer(&suggestion, options_choice(option, i));
    }
    Text choices = {0};
    options_add_choices(option, &choices);
    if (suggestion.best != NULL) {
        text_printf(&choices, "; did you mean %s?", suggestion.best);
    }
    error_set(error, "'%.40s' is not %s", text, text_string(&choices));
    text_free(&choices);
    return false;
}

/* `units` go from the largest down to a scale of 1. */
static bool options_check_range(const Option *option, const char *text, int64_t number,
                                const OptionsUnit *units, Error *error) {
    const bool is_low = number < option->low;
    if (!is_low && (option->high == 0 || number <= option->high)) {
        return true;
    }
    const int64_t limit = is_low ? option->low : option->high;
    while (limit % units->scale != 0) {
        units++;
    }
    return error_set(error, "'%.40s' is too %s: the %s is %lld%s", text, is_low ? "small" : "large",
                     is_low ? "least" : "most", (long long)(limit / units->scale), units->name);
}

static bool options_read_one(const Option *option, const char *text, int64_t *number,
                             Error *error) {
    static const OptionsUnit times[] = {{1000000000, "s"}, {1000000, "ms"}, {1, "ns"}};
    static const OptionsUnit sizes[] = {{1 << 30, "G"}, {1 << 20, "M"}, {1 << 10, "K"}, {1, "B"}};
    const bool is_free = option->low == 0 && option->high == 0;
    uint64_t bits = 0;
    switch (option->kind) {
    case OPTION_INTEGER:
        return quantity_integer(text, is_free ? INT64_MIN : option->low,
                                is_free ? INT64_MAX : option->high, number, error);
    case OPTION_SEED:
        if (!quantity_unsigned(text, &bits, error)) {
            return false;
        }
        memcpy(number, &bits, sizeof bits);
        return true;
    case OPTION_DURATION:
        return quantity_duration(text, number, error) &&
               options_check_range(option, text, *number, times, error);
    case OPTION_SIZE:
        return quantity_size(text, number, error) &&
               options_check_range(option, text, *number, sizes, error);
    case OPTION_CHOICE:
        return options_read_choice(option, text, number, error);
    default:
        *number = option->kind == OPTION_FLAG;
        return option->kind != OPTION_FILE || *text != '\0' ||
               error_set(error, "the file name is empty");
    }
}

bool options_read_item(const Option *option, const char **text, int64_t *number, Error *error) {
    char item[64];
    const size_t sign = **text == '-';
    const size_t length = sign + strcspn(*text + sign, option->is_list ? "," : "-");
    if (length >= sizeof item) {
        return error_set(error, "'%.40s...' is too long", *text);
    }
    snprintf(item, sizeof item, "%.*s", (int)length, *text);
    *text = (*text)[length] != '\0' ? *text + length + 1 : NULL;
    return options_read_one(option, item, number, error);
}

bool options_read_value(const Option *option, const char *text, int64_t *number, Error *error) {
    if (!option->is_list && !option->is_range) {
        return options_read_one(option, text, number, error);
    }
    const char *rest = text;
    bool ok = options_read_item(option, &rest, number, error);
    for (int64_t next = 0; ok && rest != NULL;) {
        ok = options_read_item(option, &rest, &next, error) &&
             (option->is_list || (next >= *number && rest == NULL) ||
              error_set(error, "'%.40s' is not a range such as 10-30", text));
    }
    return ok;
}
