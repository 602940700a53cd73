/* samebot parameters: lists what --set can change. */
#include "library/setup/parameters.h"

#include <inttypes.h>

#include "base/file.h"
#include "commands/command.h"

static int parameters_run(const Arguments *arguments) {
    (void)arguments;
    Text text = {0};
    for (const ParameterRow *row = parameter_rows; row->name != NULL; row++) {
        text_printf(&text, "%s\t%" PRId32 "\t%" PRId32 "\t%" PRId32 "\t%s\n", row->name, row->usual,
                    row->least, row->most, row->meaning);
    }
    Error error;
    return command_status(file_print_and_free(&text, &error), &error);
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
    .run = parameters_run,
};
