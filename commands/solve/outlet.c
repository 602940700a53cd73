#include "commands/solve/outlet.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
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

bool outlet_open(Outlet *outlet, Error *error) {
    struct stat status;
    *outlet = (Outlet){0};
    if (fstat(STDOUT_FILENO, &status) != 0) {
        return cannot_write(errno, error);
    }
    outlet->is_file = S_ISREG(status.st_mode);
    return true;
}

bool outlet_is_busy(const Outlet *outlet) {
    return outlet->written < outlet->line.length;
}

Text *outlet_next_line(Outlet *outlet) {
    text_clear(&outlet->line);
    outlet->written = 0;
    return &outlet->line;
}

/* O_NONBLOCK would also change the descriptor for the launcher that shares it. Instead, a pipe
 * that polls as writable takes PIPE_BUF bytes at once. */
static bool write_piece(Outlet *outlet, Error *error) {
    const size_t rest = outlet->line.length - outlet->written;
    const ssize_t wrote = write(STDOUT_FILENO, outlet->line.data + outlet->written,
                                outlet->is_file ? rest : MIN(rest, PIPE_BUF));
    if (wrote < 0) {
        return errno == EINTR || errno == EAGAIN || cannot_write(errno, error);
    }
    outlet->written += (size_t)wrote;
    return true;
}

bool outlet_push(Outlet *outlet, int64_t until, Error *error) {
    if (!outlet_is_busy(outlet)) {
        struct pollfd output = {.fd = STDOUT_FILENO};
        const bool has_gone = poll(&output, 1, 0) > 0 && (output.revents & (POLLERR | POLLHUP));
        return !has_gone || cannot_write(EPIPE, error);
    }
    int64_t left = 0;
    do {
        struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
        if (poll(&output, 1, (int)((left + CLOCK_MILLISECOND - 1) / CLOCK_MILLISECOND)) > 0 &&
            !write_piece(outlet, error)) {
            return false;
        }
        left = until - clock_system();
    } while (left > 0 && outlet_is_busy(outlet));
    return true;
}

bool outlet_flush(Outlet *outlet, bool is_patient, Error *error) {
    /* Counted in tries, so that time spent stopped by SIGSTOP is not held against the reader. */
    enum { TRIES_A_SECOND = 10 };
    int stalls = 0;
    if (outlet_is_busy(outlet) && outlet->line.length > PIPE_BUF) {
        platform_widen_pipe(STDOUT_FILENO);
    }
    while (outlet_is_busy(outlet)) {
        const size_t before = outlet->written;
        if (!outlet_push(outlet, clock_system() + CLOCK_SECOND / TRIES_A_SECOND, error)) {
            return false;
        }
        const bool counts = outlet->written == before && (!is_patient || signals_stop_requested());
        stalls = counts ? stalls + 1 : 0;
        if (stalls >= LONGEST_STALL_SECONDS * TRIES_A_SECOND) {
            return error_fail(error, "cannot write to standard output: nothing was read for %d s",
                              LONGEST_STALL_SECONDS);
        }
    }
    return true;
}
