#include "library/setup/parameters.h"

#include <string.h>

#include "base/numbers.h"
#include "base/options/suggest.h"
#include "base/quantity.h"

#define PARAMETER_ROW(name, usual, least, most, meaning)                                           \
    {#name, offsetof(Parameters, name), usual, least, most, meaning},

const ParameterRow parameter_rows[] = {PARAMETERS(PARAMETER_ROW){0}};

bool parameters_has(const char *name) {
    bool has = false;
    for (const ParameterRow *row = parameter_rows; row->name != NULL; row++) {
        has |= strcmp(row->name, name) == 0;
    }
    return has;
}

static bool parameters_is_named(const char *name, const char *setting) {
    return strncmp(name, setting, strlen(name)) == 0 && setting[strlen(name)] == '=';
}

static bool parameters_assign(const ParameterRow *row, const char *text, Settings *settings,
                              Error *error) {
    int64_t number = 0;
    if (!quantity_integer(text, row->least, row->most, &number, error)) {
        return error_prefix(error, "--set %s: ", row->name);
    }
    const int32_t value = (int32_t)number;
    const int32_t pinned = 1;
    memcpy((char *)&settings->parameters + row->offset, &value, sizeof value);
    memcpy((char *)&settings->pinned + row->offset, &pinned, sizeof pinned);
    return true;
}

static bool parameters_set(const char *text, Settings *settings, Error *error) {
    Suggestion suggestion = {.typed = text, .length = strcspn(text, "=")};
    if (text[suggestion.length] != '=') {
        return error_set(error, "--set takes NAME=VALUE, and '%.60s' has no value", text);
    }
    for (const ParameterRow *row = parameter_rows; row->name != NULL; row++) {
        if (parameters_is_named(row->name, text)) {
            return parameters_assign(row, text + suggestion.length + 1, settings, error);
        }
        suggest_offer(&suggestion, row->name);
    }
    const int length = (int)MIN(suggestion.length, 60U);
    if (suggestion.best != NULL) {
        return error_set(error, "--set: unknown parameter '%.*s'; did you mean %s?", length, text,
                         suggestion.best);
    }
    return error_set(error, "--set: unknown parameter '%.*s'; `samebot parameters` lists them",
                     length, text);
}

bool parameters_apply(const Arguments *arguments, Settings *settings, Error *error) {
    const char *text = NULL;
    for (size_t i = 0; (text = options_nth(arguments, "set", i)) != NULL; i++) {
        if (!parameters_set(text, settings, error)) {
            return false;
        }
    }
    return true;
}
