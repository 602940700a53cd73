/* --vary NAME=A,B,C: one entrant for each value. */
#include <stdio.h>
#include <string.h>

#include "base/shell.h"
#include "commands/tournament/cli/cli.h"
#include "commands/tournament/run/game_run.h"
#include "library/setup/parameters.h"

enum { VARY_NAME_BYTES = 64 };

typedef struct {
    char name[VARY_NAME_BYTES];
    char placeholder[VARY_NAME_BYTES + 2];
    const char *values;
} Variation;

/* False past the last. */
static bool variation_at(const Arguments *arguments, size_t index, Variation *variation) {
    const char *text = options_nth(arguments, "vary", index);
    if (text) {
        const size_t length = strcspn(text, "=");
        snprintf(variation->name, sizeof variation->name, "%.*s", (int)length, text);
        snprintf(variation->placeholder, sizeof variation->placeholder, "{%s}", variation->name);
        variation->values = text + length + (text[length] == '=');
    }
    return text != NULL;
}

/* Whether some bot's command has the placeholder. If so, the name is not a search parameter. */
static bool is_held(const Arguments *arguments, const Variation *variation) {
    const char *command = options_text(arguments, "reference");
    bool is = command && shell_uses(command, variation->placeholder);
    for (size_t i = 0; (command = options_nth(arguments, "bot", i)) != NULL; i++) {
        is = is || shell_uses(command, variation->placeholder);
    }
    return is;
}

static bool check_parameter(const Variation *variation, Error *error) {
    const ParameterRow *row = parameter_rows;
    while (row->name && strcmp(row->name, variation->name) != 0) {
        row++;
    }
    if (!row->name) {
        return error_set(error,
                         "--vary: no --bot holds %s, and `samebot parameters` has no such name",
                         variation->placeholder);
    }
    const Option values = {row->name, OPTION_INTEGER, .low = row->least, .high = row->most,
                           .is_list = true};
    int64_t first = 0;
    Error cause;
    return options_read_value(&values, variation->values, &first, &cause) ||
           error_set(error, "--vary %s: %s", row->name, cause.message);
}

bool vary_check(const Arguments *arguments, Error *error) {
    const bool has_strategy =
        options_given(arguments, "strategy") || !options_given(arguments, "bot");
    Variation variation;
    for (size_t i = 0; variation_at(arguments, i, &variation); i++) {
        Variation earlier;
        for (size_t j = 0; j < i && variation_at(arguments, j, &earlier); j++) {
            if (strcmp(earlier.name, variation.name) == 0) {
                return error_set(error, "--vary %s is given twice; list its values in one",
                                 variation.name);
            }
        }
        if (*variation.name == '\0' || *variation.values == '\0') {
            return error_set(error, "--vary takes NAME=A,B,C, not '%.60s'",
                             options_nth(arguments, "vary", i));
        }
        if (game_run_has_placeholder(variation.placeholder)) {
            return error_set(error, "--vary: %s has a meaning already; take another name",
                             variation.placeholder);
        }
        if (!is_held(arguments, &variation) &&
            !(has_strategy
                  ? check_parameter(&variation, error)
                  : error_set(error, "--vary: no --bot holds %s", variation.placeholder))) {
            return false;
        }
    }
    return true;
}

void vary_add_parameters(const Arguments *arguments, Text *command) {
    Variation variation;
    for (size_t i = 0; variation_at(arguments, i, &variation); i++) {
        if (!is_held(arguments, &variation)) {
            text_printf(command, " --set %s=%s", variation.name, variation.placeholder);
        }
    }
}

typedef struct {
    const Arguments *arguments;
    Tournament *tournament;
    Text name; /* with the values so far */
    size_t stem;
} Variant;

/* Fills in each value of the variations from `index` on, and adds an entrant for each result. */
static bool add_from(Variant *variant, size_t index, const char *command, Error *error) {
    Variation variation;
    if (!variation_at(variant->arguments, index, &variation)) {
        return text_check(&variant->name, error) &&
               tournament_add_entrant(variant->tournament, variant->name.data, variant->stem,
                                      command, error);
    }
    if (!shell_uses(command, variation.placeholder)) {
        return add_from(variant, index + 1, command, error);
    }
    const size_t named = variant->name.length;
    bool added = true;
    for (const char *rest = variation.values; added && rest;) {
        const size_t length = strcspn(rest, ",");
        Text value = {0};
        Text filled = {0};
        text_append(&value, rest, length);
        shell_expand(command, &(Placeholder){variation.placeholder, text_string(&value), false}, 1,
                     &filled);
        text_truncate(&variant->name, named);
        text_printf(&variant->name, "%c%s=%s", named == variant->stem ? ':' : ',', variation.name,
                    text_string(&value));
        added = text_check(&value, error) && text_check(&filled, error) &&
                add_from(variant, index + 1, text_string(&filled), error);
        text_free(&value);
        text_free(&filled);
        rest = rest[length] == ',' ? rest + length + 1 : NULL;
    }
    return added;
}

bool vary_add_entrants(const Arguments *arguments, Tournament *tournament, const char *name,
                       size_t length, const char *command, Error *error) {
    Variant variant = {arguments, tournament, .stem = length};
    text_append(&variant.name, name, length);
    const bool added = add_from(&variant, 0, command, error);
    text_free(&variant.name);
    return added;
}
