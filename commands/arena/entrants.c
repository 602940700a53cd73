#include <string.h>

#include "base/numbers.h"
#include "base/platform.h"
#include "commands/arena/arena.h"
#include "options/parameters.h"
#include "tournament/answer.h"
#include "tournament/shell.h"

const OptionGroup arena_entrant_options = {
    "Entrants",
    (const Option[]){
        {"bot", OPTION_TEXT, "NAME=COMMAND",
         .help =
             "a shell command as an entrant; it may hold {board}, {grid}, {bgf}, {time}, {rules}, "
             "{seed}, {resume}, {samebot} and {options}",
         .repeats = true},
        {"strategy", OPTION_TEXT, "S", .help = "one of our strategies as an entrant",
         .choice = setup_strategy_name, .repeats = true},
        {"answer", OPTION_TEXT, "NAME=REGEX",
         .help =
             "pick that entrant's answer out of its output: the first group, or the whole match",
         .repeats = true},
        {"turns", OPTION_TEXT, "NAME", .help = "run that entrant by the turn protocol",
         .repeats = true},
        {"threads", OPTION_INTEGER, "N", .help = "threads for our strategies and {options}",
         .low = 1, .high = SETUP_MAX_THREADS},
        {"memory", OPTION_SIZE, "SIZE", .help = "memory for our strategies and {options}",
         .low = SETUP_LEAST_MEMORY},
        {"work", OPTION_INTEGER, "N", .help = "stop our strategies and {options} after N positions",
         .low = 1, .high = INT64_MAX},
        PARAMETERS_OPTION("change a search parameter for our strategies and {options}"),
        {0},
    },
};

bool arena_add_bot(Tournament *tournament, const char *name, size_t length, const char *command,
                   Error *error) {
    if (command[strspn(command, " ")] == '\0') {
        return error_set(error, "the entrant '%.*s' has an empty command", (int)length, name);
    }
    Entrant *entrant = tournament_add_entrant(tournament, name, length, error);
    if (!entrant) {
        return false;
    }
    text_add(&entrant->command, command);
    return text_check(&entrant->command, error);
}

bool arena_add_strategy(Tournament *tournament, const char *name, const char *strategy,
                        Error *error) {
    Settings unused;
    if (!setup_strategy(strategy, &unused, error)) {
        return false;
    }
    Text command = {0};
    text_add(&command, "exec {samebot} {options} --strategy ");
    shell_add_word(&command, strategy);
    const bool added = text_check(&command, error) &&
                       arena_add_bot(tournament, name, strlen(name), command.data, error);
    text_free(&command);
    return added;
}

/* A name may itself begin with `=`. */
static bool add_named_bot(Tournament *tournament, const char *text, Error *error) {
    const char *equals = *text ? strchr(text + 1, '=') : NULL;
    const char *flag = strstr(text, " --");
    if (!equals || (flag && flag < equals)) {
        return error_set(error, "--bot takes NAME=COMMAND, and '%.200s' has no name", text);
    }
    return arena_add_bot(tournament, text, (size_t)(equals - text), equals + 1, error);
}

bool arena_add_entrants(const Arguments *arguments, Tournament *tournament, Error *error) {
    for (size_t i = 0; i < arguments->use_count; i++) {
        const OptionUse *use = &arguments->uses[i];
        if (strcmp(use->option->name, "bot") == 0 && !add_named_bot(tournament, use->text, error)) {
            return false;
        }
        if (strcmp(use->option->name, "strategy") == 0 &&
            !arena_add_strategy(tournament, use->text, use->text, error)) {
            return false;
        }
    }
    return true;
}

/* The entrant whose name `text` begins with, followed by `next`. */
static Entrant *find_entrant(Tournament *tournament, const char *text, char next) {
    for (uint32_t i = 0; i < tournament->layout.entrants; i++) {
        const Text *name = &tournament->entrants[i].name;
        if (strncmp(text, name->data, name->length) == 0 && text[name->length] == next) {
            return &tournament->entrants[i];
        }
    }
    return NULL;
}

static bool set_answer(Tournament *tournament, const char *text, Error *error) {
    Entrant *entrant = find_entrant(tournament, text, '=');
    if (!entrant) {
        return error_set(error, "--answer takes NAME=REGEX, and '%.200s' names no entrant", text);
    }
    AnswerFilter trial;
    entrant->answer = text + entrant->name.length + 1;
    const bool compiles = answer_init(&trial, entrant->answer, 0, error);
    answer_free(&trial);
    return compiles;
}

static bool set_turns(Tournament *tournament, const char *name, Error *error) {
    Entrant *entrant = find_entrant(tournament, name, '\0');
    if (!entrant) {
        return error_set(error, "--turns: no entrant is named '%.200s'", name);
    }
    entrant->turns = true;
    return true;
}

static bool pass_on_limits(const Arguments *arguments, Tournament *tournament, Error *error) {
    static const char *const names[] = {"threads", "memory", "work"};
    char path[4096];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (options_given(arguments, names[i])) {
            text_printf(&tournament->options, "%s--%s ", tournament->options.length > 0 ? " " : "",
                        names[i]);
            text_add_integer(&tournament->options, options_number(arguments, names[i]));
        }
    }
    Settings unused;
    if (!parameters_apply(arguments, &unused, error)) {
        return false;
    }
    const char *setting = NULL;
    for (size_t i = 0; (setting = options_nth(arguments, "set", i)) != NULL; i++) {
        text_add(&tournament->options, tournament->options.length > 0 ? " --set " : "--set ");
        shell_add_word(&tournament->options, setting);
    }
    text_add(&tournament->program, platform_program(path, sizeof path) ? path : arguments->program);
    return text_check(&tournament->options, error) && text_check(&tournament->program, error);
}

bool arena_equip_entrants(const Arguments *arguments, Tournament *tournament, Error *error) {
    const char *text = NULL;
    for (size_t i = 0; (text = options_nth(arguments, "answer", i)) != NULL; i++) {
        if (!set_answer(tournament, text, error)) {
            return false;
        }
    }
    for (size_t i = 0; (text = options_nth(arguments, "turns", i)) != NULL; i++) {
        if (!set_turns(tournament, text, error)) {
            return false;
        }
    }
    return pass_on_limits(arguments, tournament, error);
}
