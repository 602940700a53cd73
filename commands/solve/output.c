#include "commands/solve/output.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/numbers.h"
#include "base/platform.h"
#include "base/signals.h"

enum { LONGEST_STALL_SECONDS = 5 };

static bool cannot_write(int cause, Error *error) {
    return error_fail(error, "cannot write to standard output: %s", strerror(cause));
}

bool output_open(Output *output, Error *error) {
    struct stat status;
    *output = (Output){0};
    if (fstat(STDOUT_FILENO, &status) != 0) {
        return cannot_write(errno, error);
    }
    output->is_file = S_ISREG(status.st_mode);
    return true;
}

bool output_is_busy(const Output *output) {
    return output->written < output->line.length;
}

Text *output_next_line(Output *output) {
    text_clear(&output->line);
    output->written = 0;
    return &output->line;
}

/* O_NONBLOCK would also change the descriptor for the launcher that shares it. Instead, a pipe
 * that polls as writable takes PIPE_BUF bytes at once. */
static bool write_piece(Output *output, Error *error) {
    const size_t rest = output->line.length - output->written;
    const ssize_t wrote = write(STDOUT_FILENO, output->line.data + output->written,
                                output->is_file ? rest : MIN(rest, PIPE_BUF));
    if (wrote < 0) {
        return errno == EINTR || errno == EAGAIN || cannot_write(errno, error);
    }
    output->written += (size_t)wrote;
    return true;
}

bool output_push(Output *output, int64_t until, Error *error) {
    if (!output_is_busy(output)) {
        return !platform_reader_has_gone(STDOUT_FILENO) || cannot_write(EPIPE, error);
    }
    int64_t left = 0;
    do {
        const int milliseconds = (int)((left + CLOCK_MILLISECOND - 1) / CLOCK_MILLISECOND);
        if (platform_await(STDOUT_FILENO, TO_WRITE, milliseconds) && !write_piece(output, error)) {
            return false;
        }
        left = until - clock_system();
    } while (left > 0 && output_is_busy(output));
    return true;
}

bool output_flush(Output *output, bool is_patient, Error *error) {
    /* Counted in tries, so that time spent stopped by SIGSTOP is not held against the reader. */
    enum { TRIES_A_SECOND = 10 };
    int stalls = 0;
    if (output_is_busy(output) && output->line.length > PIPE_BUF) {
        platform_widen_pipe(STDOUT_FILENO);
    }
    while (output_is_busy(output)) {
        const size_t before = output->written;
        if (!output_push(output, clock_system() + CLOCK_SECOND / TRIES_A_SECOND, error)) {
            return false;
        }
        const bool counts = output->written == before && (!is_patient || signals_stop_requested());
        stalls = counts ? stalls + 1 : 0;
        if (stalls >= LONGEST_STALL_SECONDS * TRIES_A_SECOND) {
            return error_fail(error, "cannot write to standard output: nothing was read for %d s",
                              LONGEST_STALL_SECONDS);
        }
    }
    return true;
}
