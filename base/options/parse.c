/* Splits a command line into options and operands. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/options/options.h"
#include "base/options/suggest.h"

typedef struct {
    Arguments *arguments;
    char *const *next, *const *end;
    Error *error;
    char called[64]; /* what is typed before the arguments, such as `samebot verify` */
} OptionsParser;

static bool options_unknown(const OptionsParser *parser, const char *word) {
    const Command *command = parser->arguments->command;
    const char *name = word + strspn(word, "-");
    Suggestion suggestion = {.typed = name, .length = strcspn(name, "=")};
    for (size_t i = 0; options_row(command, i) != NULL; i++) {
        suggest_offer(&suggestion, options_row(command, i)->name);
    }
    suggest_offer(&suggestion, "help");
    suggest_offer(&suggestion, "version");
    const int length = (int)MIN(strcspn(word, "="), 60U);
    if (suggestion.best != NULL) {
        return error_set(parser->error, "unknown option %.*s; did you mean --%s?", length, word,
                         suggestion.best);
    }
    return error_set(parser->error, "unknown option %.*s; `%s --help` lists the options", length,
                     word, parser->called);
}

/* `value` is what was joined to the option's name, or NULL. */
static bool options_use(OptionsParser *parser, const Option *option, const char *value) {
    if (option->kind == OPTION_FLAG && value != NULL) {
        return error_set(parser->error, "--%s takes no value", option->name);
    }
    if (option->kind != OPTION_FLAG && value == NULL) {
        /* A value that begins with two dashes can still be given after `=`. */
        if (parser->next == parser->end || strncmp(*parser->next, "--", 2) == 0) {
            return error_set(parser->error, "--%s needs a value: --%s %s", option->name,
                             option->name, option->value);
        }
        value = *parser->next++;
    }
    OptionUse use = {option, value != NULL ? value : "", 0};
    if (!options_read_value(option, use.text, &use.number, parser->error)) {
        return error_prefix(parser->error, "--%s: ", option->name);
    }
    parser->arguments->uses[parser->arguments->use_count++] = use;
    return true;
}

static bool options_parse_long(OptionsParser *parser, const char *word) {
    const char *name = word + 2;
    const size_t length = strcspn(name, "=");
    char whole[64];
    snprintf(whole, sizeof whole, "%.*s", (int)length, name);
    const Option *option = options_find(parser->arguments->command, whole);
    if (option == NULL) {
        return options_unknown(parser, word);
    }
    return options_use(parser, option, name[length] == '=' ? name + length + 1 : NULL);
}

static const Option *options_match_letter(const Command *command, char letter) {
    const Option *option = NULL;
    for (size_t i = 0; (option = options_row(command, i)) != NULL; i++) {
        if (option->letter == letter) {
            break;
        }
    }
    return option;
}

/* `-q`, `-qv`, `-j4` or `-j 4`. */
static bool options_parse_letters(OptionsParser *parser, const char *word) {
    for (const char *letter = word + 1; *letter != '\0'; letter++) {
        const Option *option = options_match_letter(parser->arguments->command, *letter);
        if (option == NULL) {
            return options_unknown(parser, word);
        }
        if (option->kind != OPTION_FLAG) {
            return options_use(parser, option, letter[1] != '\0' ? letter + 1 : NULL);
        }
        options_use(parser, option, NULL);
    }
    return true;
}

static bool options_check_counts(const OptionsParser *parser) {
    const Arguments *arguments = parser->arguments;
    Error *error = parser->error;
    const Command *command = arguments->command;
    if (arguments->operand_count > command->max_operands) {
        return error_set(error, "unexpected argument '%.100s'; usage: %s %s",
                         arguments->operands[command->max_operands], parser->called,
                         command->usage);
    }
    if (arguments->operand_count < command->min_operands) {
        return error_set(error, "an argument is missing; usage: %s %s", parser->called,
                         command->usage);
    }
    const Option *option = NULL;
    for (size_t i = 0; (option = options_row(command, i)) != NULL; i++) {
        if (option->required && !options_given(arguments, option->name)) {
            return error_set(error, "--%s is missing; usage: %s %s", option->name, parser->called,
                             command->usage);
        }
    }
    return true;
}

bool options_parse(Arguments *arguments, int count, char *const *words, Error *error) {
    size_t most_uses = 1;
    for (int i = 0; i < count; i++) {
        most_uses += words[i][0] == '-' && words[i][1] != '-' ? strlen(words[i]) : 1;
    }
    arguments->operands = calloc((size_t)count + 1, sizeof *arguments->operands);
    arguments->uses = calloc(most_uses, sizeof *arguments->uses);
    if (arguments->operands == NULL || arguments->uses == NULL) {
        return error_no_memory(error);
    }
    OptionsParser parser = {arguments, words, words + count, error, ""};
    const char *program = arguments->command->program;
    snprintf(parser.called, sizeof parser.called, program != NULL ? "%s" : "samebot %s",
             program != NULL ? program : arguments->command->name);
    bool ok = true;
    for (bool only_operands = false; ok && parser.next != parser.end;) {
        const char *word = *parser.next++;
        if (only_operands || word[0] != '-' || word[1] == '\0') {
            arguments->operands[arguments->operand_count++] = word;
        } else if (strcmp(word, "--") == 0) {
            only_operands = true;
        } else {
            ok = word[1] == '-' ? options_parse_long(&parser, word)
                                : options_parse_letters(&parser, word);
        }
    }
    return ok && options_check_counts(&parser);
}

void options_free(Arguments *arguments) {
    free(arguments->operands);
    free(arguments->uses);
    *arguments = (Arguments){0};
}
