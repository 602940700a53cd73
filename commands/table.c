/* To add a command, define it in a file of its own and give it a row here. */
#include "commands/command.h"

extern const Command solve_command;
extern const Command verify_command;
extern const Command generate_command;
extern const Command convert_command;
extern const Command show_command;
extern const Command play_command;
extern const Command turns_command;
extern const Command tournament_command;
extern const Command compare_command;
extern const Command report_command;
extern const Command bench_command;
extern const Command strategies_command;
extern const Command parameters_command;
extern const Command help_command;

/* clang-format off */
const Command *const command_table[] = {
    &solve_command,
    &verify_command,
    &generate_command,
    &convert_command,
    &show_command,
    &play_command,
    &turns_command,
    &tournament_command,
    &compare_command,
    &report_command,
    &bench_command,
    &strategies_command,
    &parameters_command,
    &help_command,
    NULL,
};
/* clang-format on */
