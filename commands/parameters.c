/* samebot parameters: lists what --set can change. */
#include "commands/parameters.h"

#include <inttypes.h>
#include <string.h>

#include "base/file.h"
#include "base/numbers.h"
#include "commands/command.h"
#include "commands/suggest.h"

typedef struct {
    const char *name;
    size_t offset; /* in Parameters */
    int32_t usual, least, most;
    const char *meaning;
} ParameterRow;

#define PARAMETER_ROW(name, usual, least, most, meaning)                                           \
    {#name, offsetof(Parameters, name), usual, least, most, meaning},

static const ParameterRow parameter_rows[] = {PARAMETERS(PARAMETER_ROW)};

/* Names that earlier releases had. They are still accepted. */
static const char *const parameters_retired[] = {
    "auto_anneal_blocks", "auto_anneal_work", "auto_small_blocks", "auto_medium_blocks",
    "auto_winners",       "auto_classic",     "anneal_rank_low",   "anneal_rank_outer",
    "anneal_rank_gap",    "beam_crowding",    "beam_new_plans",    "beam_taper",
};

static bool parameters_is_named(const char *name, const char *setting) {
    return strncmp(name, setting, strlen(name)) == 0 && setting[strlen(name)] == '=';
}

static bool parameters_assign(const ParameterRow *row, const char *text, Settings *settings,
                              Error *error) {
    const Option range = {row->name, OPTION_INTEGER, .low = row->least, .high = row->most};
    int64_t number = 0;
    Error cause;
    if (!options_read_value(&range, text, &number, &cause)) {
        return error_set(error, "--set %s: %s", row->name, cause.message);
    }
    const int32_t value = (int32_t)number;
    const int32_t pinned = 1;
    memcpy((char *)&settings->parameters + row->offset, &value, sizeof value);
    memcpy((char *)&settings->pinned + row->offset, &pinned, sizeof pinned);
    return true;
}

static bool parameters_set(const Arguments *arguments, const char *text, Settings *settings,
                           Error *error) {
    Suggestion suggestion = {.typed = text, .length = strcspn(text, "=")};
    if (text[suggestion.length] != '=') {
        return error_set(error, "--set takes NAME=VALUE, and '%.60s' has no value", text);
    }
    for (size_t i = 0; i < COUNT_OF(parameter_rows); i++) {
        const ParameterRow *row = &parameter_rows[i];
        if (parameters_is_named(row->name, text)) {
            return parameters_assign(row, text + suggestion.length + 1, settings, error);
        }
        suggest_offer(&suggestion, row->name);
    }
    for (size_t i = 0; i < COUNT_OF(parameters_retired); i++) {
        if (parameters_is_named(parameters_retired[i], text)) {
            command_note(arguments, "--set %s is retired, and changes nothing",
                         parameters_retired[i]);
            return true;
        }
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
        if (!parameters_set(arguments, text, settings, error)) {
            return false;
        }
    }
    return true;
}

static int parameters_run(const Arguments *arguments) {
    (void)arguments;
    Text text = {0};
    for (size_t i = 0; i < COUNT_OF(parameter_rows); i++) {
        const ParameterRow *row = &parameter_rows[i];
        text_printf(&text, "%s\t%" PRId32 "\t%" PRId32 "\t%" PRId32 "\t%s\n", row->name, row->usual,
                    row->least, row->most, row->meaning);
    }
    Error error;
    const bool ok = file_print(&text, &error);
    text_free(&text);
    return command_status(ok, &error);
}

const Command parameters_command = {
    .name = "parameters",
    .usage = "",
    .summary = "list the search parameters that --set changes",
    .description = "Prints a line for each parameter of the search: its name, default, least and "
                   "greatest value, and meaning, split by tabs.",
    .examples =
        (const Example[]){
            {"samebot parameters", "See the list"},
            {"samebot board.txt --set beam_noise=20", "Play with one of them changed"},
            {0},
        },
    .groups = (const OptionGroup *const[]){NULL},
    .run = parameters_run,
};
