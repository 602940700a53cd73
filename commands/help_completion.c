/* The completion script for bash. It does not need the bash-completion package. */
#include <assert.h>
#include <string.h>

#include "commands/help.h"
#include "library/samebot.h"

static const char completion_head[] =
    "# Completion for samebot " SAMEBOT_VERSION ", from `samebot help --completion`.\n"
    "_samebot() {\n"
    "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}\n"
    "    local command=${COMP_WORDS[1]} options='' words='' files=''\n"
    "    # Bash splits --flag=value into three words.\n"
    "    if [[ $word == = ]]; then\n"
    "        word=''\n"
    "    elif [[ $before == = ]]; then\n"
    "        before=${COMP_WORDS[COMP_CWORD - 2]}\n"
    "    fi\n";

static const char completion_tail[] =
    "    if [[ $words == operand && $word == -* ]]; then\n"
    "        words=\"$options --help --version\" files=''\n"
    "    elif [[ $words == operand && ($COMP_CWORD == 1 || $command == help) ]]; then\n"
    "        words=$commands\n"
    "    elif [[ $words == operand ]]; then\n"
    "        words=''\n"
    "    fi\n"
    "    COMPREPLY=()\n"
    "    local match\n"
    "    while IFS= read -r match; do\n"
    "        COMPREPLY+=(\"$match\")\n"
    "    done < <(\n"
    "        compgen -W \"$words\" -- \"$word\"\n"
    "        [[ -z $files ]] || compgen -f -- \"$word\"\n"
    "    )\n"
    "    [[ -z $files ]] || compopt -o filenames 2>/dev/null\n"
    "    return 0\n"
    "}\n"
    "complete -F _samebot samebot\n";

static void completion_add_value(const Option *option, Text *text) {
    text_printf(text, "        --%s", option->name);
    if (option->letter != '\0') {
        text_printf(text, " | -%c", option->letter);
    }
    text_add(text, option->kind == OPTION_FILE ? ") files=yes words='" : ") words='");
    for (size_t i = 0; options_choice(option, i) != NULL; i++) {
        text_printf(text, "%s%s", i > 0 ? " " : "", options_choice(option, i));
    }
    text_add(text, "' ;;\n");
}

static void completion_add_command(const Command *command, const char *pattern, Text *text) {
    const Option *option = NULL;
    text_printf(text, "    %s)\n        options='", pattern);
    for (size_t i = 0; (option = options_row(command, i)) != NULL; i++) {
        text_printf(text, "%s--%s", i > 0 ? " " : "", option->name);
    }
    text_add(text, "'\n        case $before in\n");
    for (size_t i = 0; (option = options_row(command, i)) != NULL; i++) {
        if (option->kind != OPTION_FLAG) {
            completion_add_value(option, text);
        }
    }
    const bool takes_files = command->max_operands > 0 && strcmp(command->name, "help") != 0;
    text_printf(text, "        *) words=operand%s ;;\n        esac\n        ;;\n",
                takes_files ? " files=yes" : "");
}

void help_add_completion(const Command *const *commands, Text *text) {
    assert(commands[0] != NULL);
    text_add(text, completion_head);
    text_add(text, "    local commands='");
    for (const Command *const *row = commands; *row != NULL; row++) {
        text_printf(text, "%s%s", row != commands ? " " : "", (*row)->name);
    }
    text_add(text, "'\n    ((COMP_CWORD > 1)) || command=''\n    case $command in\n");
    for (const Command *const *row = commands + 1; *row != NULL; row++) {
        completion_add_command(*row, (*row)->name, text);
    }
    completion_add_command(commands[0], "*", text);
    text_add(text, "    esac\n");
    text_add(text, completion_tail);
}
