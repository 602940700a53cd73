/* samebot: a board and a deadline in, the winning move list out. */
#include <unistd.h>

#include "commands/dispatch.h"
#include "commands/solve/run.h"

int main(int argc, char **argv) {
    const int64_t started = clock_system();
    Arguments arguments;
    const int status = command_dispatch(argc, argv, started, &arguments);
    if (status != COMMAND_SOLVE) {
        return status;
    }

    Run run;
    Error error;
    /* clang-format off */
    const bool answered =
        run_set_up(&run, &arguments, &error) &&
        run_read_board(&run, &error) &&      /* and its deadline, not waiting for end of input */
        run_start_workers(&run, &error) &&   /* from here on the shared best is a legal answer */
        run_watch_the_clock(&run, &error) && /* until the deadline, a proof or a signal */
        run_print_winner(&run, &error);
    /* clang-format on */

    /* Leave without waiting for a worker to finish or for memory to be freed. */
    _exit(answered ? STATUS_DONE : console_report(&run.console, &error));
}
