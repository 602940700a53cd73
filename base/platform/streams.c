/* Waiting for pipes and terminals. */
#include "base/platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/select.h>

bool platform_await(int descriptor, Direction direction, int milliseconds) {
#ifdef __APPLE__
    /* There poll does not support devices, such as terminals (poll(2), BUGS). */
    if (descriptor >= 0 && descriptor < FD_SETSIZE) {
        struct timeval timeout = {milliseconds / 1000, milliseconds % 1000 * 1000};
        fd_set set;
        FD_ZERO(&set);
        FD_SET(descriptor, &set);
        const int ready =
            select(descriptor + 1, direction == TO_READ ? &set : NULL,
                   direction == TO_WRITE ? &set : NULL, NULL, milliseconds < 0 ? NULL : &timeout);
        return ready > 0 || (ready < 0 && errno == EBADF); /* as poll has it */
    }
#endif
    struct pollfd waiting = {.fd = descriptor, .events = direction == TO_READ ? POLLIN : POLLOUT};
    return poll(&waiting, 1, milliseconds) > 0;
}

/* Linux reports it as POLLERR, and the BSDs as POLLHUP. */
bool platform_reader_has_gone(int descriptor) {
    struct pollfd waiting = {.fd = descriptor, .events = POLLOUT};
    return poll(&waiting, 1, 0) > 0 && (waiting.revents & (POLLERR | POLLHUP)) != 0;
}

void platform_widen_pipe(int descriptor) {
#ifdef F_SETPIPE_SZ
    fcntl(descriptor, F_SETPIPE_SZ, 1 << 20); /* the most that needs no privilege, by default */
#else
    (void)descriptor;
#endif
}
