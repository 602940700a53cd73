#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/numbers.h"
#include "base/platform.h"

enum { STREAMS = 3 };

static void wake_up(int signal_number) {
    (void)signal_number;
}

static void close_end(int *end) {
    if (*end >= 0) {
        close(*end);
    }
    *end = -1;
}

/* SIGCHLD is blocked except inside pselect, so an exit cannot slip in just before the wait. */
static void take_over_signals(void) {
    const struct sigaction wake = {.sa_handler = wake_up, .sa_flags = SA_NOCLDSTOP};
    sigset_t child;
    sigemptyset(&child);
    sigaddset(&child, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child, NULL);
    sigaction(SIGCHLD, &wake, NULL);
    signal(SIGPIPE, SIG_IGN);
}

/* The end of a standard stream's pipe that the command holds. */
static int their_end(int stream) {
    return stream == STDIN_FILENO ? 0 : 1;
}

static _Noreturn void become_command(const char *command, int pipes[STREAMS][2]) {
    sigset_t none;
    sigemptyset(&none);
    setsid();
    for (int stream = 0; stream < STREAMS; stream++) {
        dup2(pipes[stream][their_end(stream)], stream);
    }
    signal(SIGPIPE, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    perror("/bin/sh");
    _exit(127);
}

static bool open_pipes(int pipes[STREAMS][2]) {
    for (int stream = 0; stream < STREAMS; stream++) {
        if (pipe(pipes[stream]) != 0) {
            return false;
        }
        fcntl(pipes[stream][0], F_SETFD, FD_CLOEXEC);
        fcntl(pipes[stream][1], F_SETFD, FD_CLOEXEC);
        fcntl(pipes[stream][1 - their_end(stream)], F_SETFL, O_NONBLOCK);
    }
    return true;
}

bool process_start(Process *process, const char *command, int lifeline, bool keeps_log,
                   Error *error) {
    int pipes[STREAMS][2] = {{-1, -1}, {-1, -1}, {-1, -1}};
    take_over_signals();
    platform_adopt_orphans();
    *process = (Process){.lifeline = lifeline, .started = clock_system(), .keeps_log = keeps_log};
    process->pid = open_pipes(pipes) ? fork() : -1;
    if (process->pid == 0) {
        become_command(command, pipes);
    }
    const int cause = errno;
    for (int stream = 0; stream < STREAMS; stream++) {
        close_end(&pipes[stream][their_end(stream)]);
        if (process->pid < 0) {
            close_end(&pipes[stream][1 - their_end(stream)]);
        }
    }
    process->input = pipes[STDIN_FILENO][1];
    process->output = pipes[STDOUT_FILENO][0];
    process->errors = pipes[STDERR_FILENO][0];
    return process->pid > 0 || error_fail(error, "cannot start a process: %s", strerror(cause));
}

void process_send(Process *process, const char *data, size_t length, bool last) {
    process->unsent = data;
    process->unsent_length = length;
    process->ends_input = last;
}

static void write_input(Process *process) {
    const ssize_t sent = write(process->input, process->unsent, process->unsent_length);
    if (sent > 0) {
        process->unsent += sent;
        process->unsent_length -= (size_t)sent;
    }
    if (sent < 0 ? errno != EAGAIN : process->unsent_length == 0 && process->ends_input) {
        close_end(&process->input);
    }
}

static bool read_chunk(Process *process, int *end) {
    if (*end < 0) {
        return false;
    }
    const ssize_t got = read(*end, process->chunk, sizeof process->chunk);
    if (got == 0 || (got < 0 && errno != EAGAIN)) {
        close_end(end);
    }
    process->chunk_length = got > 0 ? (size_t)got : 0;
    return got > 0;
}

/* A log that is too long loses its middle, since its start and its end tell the most. */
static void add_to_log(Text *log, const char *bytes, size_t length) {
    static const char mark[] = "\n[samebot left out a part here]\n";
    enum { HEAD = PROCESS_LOG_BYTES / 4, KEPT = HEAD + sizeof mark - 1 };
    text_append(log, bytes, length);
    if (log->length > PROCESS_LOG_BYTES) {
        memcpy(log->data + HEAD, mark, sizeof mark - 1);
        memmove(log->data + KEPT, log->data + KEPT + (log->length - PROCESS_LOG_BYTES),
                PROCESS_LOG_BYTES - KEPT);
        text_truncate(log, PROCESS_LOG_BYTES);
    }
}

static void read_errors(Process *process) {
    if (!read_chunk(process, &process->errors)) {
        return;
    }
    if (process->keeps_log) {
        add_to_log(&process->log, process->chunk, process->chunk_length);
    }
    const size_t held = strlen(process->tail);
    const size_t fresh = MIN(process->chunk_length, (size_t)PROCESS_TAIL);
    const size_t kept = MIN(held, PROCESS_TAIL - fresh);
    memmove(process->tail, process->tail + held - kept, kept);
    memcpy(process->tail + kept, process->chunk + process->chunk_length - fresh, fresh);
    process->tail[kept + fresh] = '\0';
}

/* The command's exit ends the game: a child that still holds the pipe open must not prolong it. */
static void notice_exit(Process *process) {
    int status = 0;
    pid_t ended = 0;
    while (!process->exited && (ended = waitpid(-1, &status, WNOHANG)) > 0) {
        if (ended == process->pid) {
            process->exited = true;
            process->status = status;
            kill(-process->pid, SIGKILL);
            platform_kill_descendants();
            read_errors(process);
        }
    }
}

static void watch(int end, fd_set *set, int *highest) {
    if (end >= 0) {
        FD_SET(end, set);
    }
    *highest = MAX(*highest, end);
}

static bool is_ready(int end, const fd_set *set) {
    return end >= 0 && FD_ISSET(end, set);
}

/* Waits for a pipe or a child's exit; false if no pipe is ready. */
static bool await_pipes(const Process *process, int64_t patience, fd_set *readable,
                        fd_set *writable) {
    const struct timespec timeout = {(time_t)(patience / CLOCK_SECOND),
                                     (long)(patience % CLOCK_SECOND)};
    int highest = -1;
    sigset_t mask;
    FD_ZERO(readable);
    FD_ZERO(writable);
    watch(process->lifeline, readable, &highest);
    watch(process->output, readable, &highest);
    watch(process->errors, readable, &highest);
    if (process->unsent_length > 0) {
        watch(process->input, writable, &highest);
    }
    sigprocmask(SIG_BLOCK, NULL, &mask);
    sigdelset(&mask, SIGCHLD);
    return pselect(highest + 1, readable, writable, NULL, &timeout, &mask) > 0;
}

ProcessEvent process_next(Process *process, int64_t deadline) {
    for (;;) {
        const int64_t left = deadline - clock_system();
        if (left <= 0) {
            return PROCESS_TIMEOUT;
        }
        notice_exit(process);
        if (process->exited) {
            return read_chunk(process, &process->output) ? PROCESS_OUTPUT : PROCESS_EXITED;
        }

        fd_set readable;
        fd_set writable;
        /* Linux lets a wait overrun by a thousandth of its length, so long waits go in steps. */
        if (!await_pipes(process, MIN(left, 100 * CLOCK_MILLISECOND), &readable, &writable)) {
            continue;
        }
        if (is_ready(process->lifeline, &readable)) {
            return PROCESS_ABANDONED;
        }
        if (is_ready(process->input, &writable)) {
            write_input(process);
        }
        if (is_ready(process->errors, &readable)) {
            read_errors(process);
        }
        if (is_ready(process->output, &readable) && read_chunk(process, &process->output)) {
            return PROCESS_OUTPUT;
        }
    }
}

static int64_t nanoseconds(struct timeval time) {
    return (int64_t)time.tv_sec * CLOCK_SECOND + (int64_t)time.tv_usec * 1000;
}

Usage process_stop(Process *process) {
    Usage usage = {.wall = clock_system() - process->started};
    if (!process->exited) {
        /* It is killed by its own id too, since just after the fork it has no group yet. */
        kill(process->pid, SIGKILL);
        kill(-process->pid, SIGKILL);
        waitpid(process->pid, NULL, 0);
        platform_kill_descendants();
        read_errors(process);
    }
    close_end(&process->input);
    close_end(&process->output);
    close_end(&process->errors);
    struct rusage children;
    if (getrusage(RUSAGE_CHILDREN, &children) == 0) {
        usage.cpu = nanoseconds(children.ru_utime) + nanoseconds(children.ru_stime);
        usage.memory = (int64_t)platform_peak_bytes(children.ru_maxrss);
    }
    return usage;
}

bool process_failed(const Process *process) {
    int status = process->status; /* macOS's macros cast const away */
    return process->exited && !(WIFEXITED(status) && WEXITSTATUS(status) == 0);
}

ProcessExit process_exit(const Process *process) {
    int status = process->status;
    const bool is_signal = WIFSIGNALED(status);
    return (ProcessExit){is_signal, is_signal ? WTERMSIG(status) : WEXITSTATUS(status)};
}

void process_describe_exit(const Process *process, Error *description) {
    size_t end = strlen(process->tail);
    while (end > 0 && strchr(" \r\n", process->tail[end - 1])) {
        end--;
    }
    size_t start = end;
    while (start > 0 && process->tail[start - 1] != '\n') {
        start--;
    }
    const ProcessExit exit = process_exit(process);
    error_set(description, "%s %d%s%.*s", exit.is_signal ? "killed by signal" : "exit status",
              exit.number, end > start ? ": " : "", (int)(end - start), process->tail + start);
}
