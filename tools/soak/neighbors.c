#include "tools/soak/neighbors.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/numbers.h"
#include "base/platform.h"

/* Waiting out a neighbor's time slice is not a stall of the machine. */
#define SHORTEST_STALL (15 * CLOCK_MILLISECOND)

enum { SPINS_PER_CHECK = 10000000, NAP_MILLISECONDS = 2 };

typedef struct {
    int64_t from, to;
} Stall;

static _Noreturn void sleep_and_tell(pid_t parent, int stalls) {
    /* Where that is allowed, outrank the bot, so that its own threads cannot excuse it. */
    setpriority(PRIO_PROCESS, 0, -20);
    for (int64_t before = clock_system(); getppid() == parent;) {
        poll(NULL, 0, NAP_MILLISECONDS);
        const Stall stall = {before + NAP_MILLISECONDS * CLOCK_MILLISECOND, clock_system()};
        if (stall.to - stall.from >= SHORTEST_STALL && write(stalls, &stall, sizeof stall) < 0) {
            break;
        }
        before = stall.to;
    }
    _exit(0);
}

static _Noreturn void spin(pid_t parent) {
    while (getppid() == parent) {
        for (volatile int i = 0; i < SPINS_PER_CHECK; i++) {
        }
    }
    _exit(0);
}

static bool cannot_start(Error *error) {
    return error_fail(error, "cannot start a process: %s", strerror(errno));
}

static void end_process(pid_t process) {
    kill(process, SIGKILL);
    waitpid(process, NULL, 0);
}

bool neighbors_start_control(Neighbors *neighbors, Error *error) {
    const pid_t parent = getpid();
    int stalls[2];
    if (pipe(stalls) != 0) {
        return cannot_start(error);
    }
    *neighbors = (Neighbors){.control = fork(), .stalls = stalls[0]};
    if (neighbors->control == 0) {
        sleep_and_tell(parent, stalls[1]);
    }
    close(stalls[1]);
    fcntl(stalls[0], F_SETFL, O_NONBLOCK);
    return neighbors->control > 0 || cannot_start(error);
}

bool neighbors_start_loops(Neighbors *neighbors, Error *error) {
    const pid_t parent = getpid();
    const uint32_t cpus = platform_cpus();
    while (neighbors->loop_count < MIN(cpus, NEIGHBORS_MOST_LOOPS)) {
        const pid_t loop = fork();
        if (loop < 0) {
            return cannot_start(error);
        }
        if (loop == 0) {
            spin(parent);
        }
        neighbors->loops[neighbors->loop_count++] = loop;
    }
    return true;
}

void neighbors_stop_loops(Neighbors *neighbors) {
    while (neighbors->loop_count > 0) {
        end_process(neighbors->loops[--neighbors->loop_count]);
    }
}

void neighbors_stop_control(Neighbors *neighbors) {
    end_process(neighbors->control);
    close(neighbors->stalls);
}

int64_t neighbors_longest_stall(Neighbors *neighbors, int64_t from, int64_t to) {
    int64_t longest = 0;
    Stall stall;
    poll(NULL, 0, 2 * NAP_MILLISECONDS); /* for a stall that has only just ended */
    while (read(neighbors->stalls, &stall, sizeof stall) == sizeof stall) {
        longest = MAX(longest, MIN(stall.to, to) - MAX(stall.from, from));
    }
    return longest;
}
