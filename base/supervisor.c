#include "base/supervisor.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/numbers.h"
#include "base/process.h"

/* A supervisor's exit status says what it has sent: a result, nothing, or an error's message. */
enum { SUPERVISOR_DONE, SUPERVISOR_FAILED, SUPERVISOR_REFUSED, SUPERVISOR_DROPPED };

static const int stop_signals[SUPERVISORS_STOP_SIGNALS] = {SIGINT, SIGTERM, SIGHUP};

static volatile sig_atomic_t last_stop_signal;

/* The signals are blocked except inside pselect, whose EINTR tells that one has come. */
static void interrupt_wait(int signal_number) {
    last_stop_signal = signal_number;
}

static bool stop_is_pending(void) {
    sigset_t pending;
    sigpending(&pending);
    for (int i = 0; i < SUPERVISORS_STOP_SIGNALS; i++) {
        if (sigismember(&pending, stop_signals[i])) {
            return true;
        }
    }
    return false;
}

static bool open_pipe(int ends[2], Error *error) {
    if (pipe(ends) != 0) {
        return error_fail(error, "cannot make a pipe: %s", strerror(errno));
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    /* The supervisor's own pipes come on top of this one. */
    if (ends[1] + 16 < FD_SETSIZE) {
        return true;
    }
    close(ends[0]);
    close(ends[1]);
    return error_fail(error, "too many open files");
}

bool supervisor_pool_open(SupervisorPool *pool, uint32_t jobs, Error *error) {
    assert(jobs > 0 && jobs <= SUPERVISORS_MAX_JOBS);
    const struct sigaction interrupt = {.sa_handler = interrupt_wait};
    sigset_t stops;
    *pool = (SupervisorPool){.jobs = jobs};
    last_stop_signal = 0;
    if (!open_pipe(pool->lifeline, error)) {
        return false;
    }
    sigemptyset(&stops);
    for (int i = 0; i < SUPERVISORS_STOP_SIGNALS; i++) {
        sigaction(stop_signals[i], NULL, &pool->old_actions[i]);
        /* Under nohup, a hangup is no reason to stop. */
        if (stop_signals[i] != SIGHUP || pool->old_actions[i].sa_handler != SIG_IGN) {
            sigaddset(&stops, stop_signals[i]);
        }
    }
    sigprocmask(SIG_BLOCK, &stops, &pool->old_mask);
    for (int i = 0; i < SUPERVISORS_STOP_SIGNALS; i++) {
        if (sigismember(&stops, stop_signals[i])) {
            sigaction(stop_signals[i], &interrupt, NULL);
        }
    }
    /* A parent that ignored SIGCHLD would take the supervisors' exit statuses from us. */
    signal(SIGCHLD, SIG_DFL);
    return true;
}

static _Noreturn void supervise(const SupervisorPool *pool, uint32_t slot, SupervisorTask *task,
                                void *context, int output) {
    Text result = {0};
    Error error;
    /* The supervisor leaves the parent's group, so that it lives to clean up if that whole group is
     * killed. */
    setpgid(0, 0);
    close(pool->lifeline[1]);
    for (uint32_t i = 0; i < pool->jobs; i++) {
        if (pool->slots[i].pid > 0) {
            close(pool->slots[i].pipe);
        }
    }
    if (!task(context, slot, pool->lifeline[0], &result, &error)) {
        const Error cause = error;
        file_write_all(output, "a pipe", cause.message, strlen(cause.message), &error);
        _exit(cause.is_failure ? SUPERVISOR_FAILED : SUPERVISOR_REFUSED);
    }
    /* A scheduler that ends a job signals the programs too, which would count against them. */
    if (result.length == 0 || stop_is_pending()) {
        _exit(SUPERVISOR_DROPPED);
    }
    _exit(file_write_all(output, "a pipe", result.data, result.length, &error)
              ? SUPERVISOR_DONE
              : SUPERVISOR_DROPPED);
}

bool supervisor_pool_start(SupervisorPool *pool, SupervisorTask *task, void *context,
                           Error *error) {
    assert(pool->running < pool->jobs);
    uint32_t slot = 0;
    int ends[2];
    while (pool->slots[slot].pid > 0) {
        slot++;
    }
    if (!open_pipe(ends, error)) {
        return false;
    }
    const pid_t pid = fork();
    if (pid == 0) {
        close(ends[0]);
        supervise(pool, slot, task, context, ends[1]);
    }
    if (pid < 0) {
        error_fail(error, "cannot start a process: %s", strerror(errno));
        close(ends[0]);
    } else {
        pool->slots[slot] = (Supervisor){.pid = pid, .pipe = ends[0]};
        pool->running++;
    }
    close(ends[1]);
    return pid > 0;
}

static void drop_tasks(SupervisorPool *pool) {
    if (pool->lifeline[1] >= 0) {
        close(pool->lifeline[1]);
    }
    pool->lifeline[1] = -1;
}

static void note_interruption(SupervisorPool *pool) {
    pool->interrupted = true;
    drop_tasks(pool);
}

/* Frees the slot, and returns the supervisor's exit status or -1. */
static int dismiss(SupervisorPool *pool, Supervisor *supervisor) {
    int status = 0;
    close(supervisor->pipe);
    const bool exited = waitpid(supervisor->pid, &status, 0) > 0 && WIFEXITED(status);
    *supervisor = (Supervisor){0};
    pool->running--;
    return exited ? WEXITSTATUS(status) : -1;
}

static bool collect(SupervisorPool *pool, Supervisor *supervisor, Text *result, Error *error) {
    *result = supervisor->result;
    const int status = dismiss(pool, supervisor);
    if (status == SUPERVISOR_DONE) {
        return text_check(result, error);
    }
    if (status == SUPERVISOR_DROPPED) {
        note_interruption(pool);
        text_free(result);
        return true;
    }
    if (status == SUPERVISOR_REFUSED) {
        return error_set(error, "%s", text_string(result));
    }
    return error_fail(error, "%s",
                      status == SUPERVISOR_FAILED ? text_string(result)
                                                  : "the process that watched a game was killed");
}

static bool receive(SupervisorPool *pool, Supervisor *supervisor, Text *result, Error *error) {
    char chunk[PROCESS_CHUNK];
    size_t length = 0;
    if (!file_read_some(supervisor->pipe, "a pipe", chunk, sizeof chunk, &length, error)) {
        return false;
    }
    text_append(&supervisor->result, chunk, length);
    return length > 0 || collect(pool, supervisor, result, error);
}

bool supervisor_pool_wait(SupervisorPool *pool, Text *result, Error *error) {
    const struct timespec second = {.tv_sec = 1};
    sigset_t mask = pool->old_mask;
    fd_set readable;
    int highest = -1;
    text_free(result);
    FD_ZERO(&readable);
    for (uint32_t i = 0; i < pool->jobs; i++) {
        if (pool->slots[i].pid > 0) {
            FD_SET(pool->slots[i].pipe, &readable);
            highest = MAX(highest, pool->slots[i].pipe);
        }
    }
    for (int i = 0; i < SUPERVISORS_STOP_SIGNALS; i++) {
        sigdelset(&mask, stop_signals[i]);
    }
    const int ready = pselect(highest + 1, &readable, NULL, NULL, &second, &mask);
    if (ready < 0 && errno != EINTR) {
        return error_fail(error, "cannot wait for a game: %s", strerror(errno));
    }
    if (ready < 0 || stop_is_pending()) {
        note_interruption(pool);
    }
    for (uint32_t i = 0; ready > 0 && i < pool->jobs && result->length == 0; i++) {
        Supervisor *supervisor = &pool->slots[i];
        if (supervisor->pid > 0 && FD_ISSET(supervisor->pipe, &readable) &&
            !receive(pool, supervisor, result, error)) {
            return false;
        }
    }
    return true;
}

int supervisor_pool_close(SupervisorPool *pool) {
    drop_tasks(pool);
    for (uint32_t i = 0; i < pool->jobs; i++) {
        if (pool->slots[i].pid > 0) {
            text_free(&pool->slots[i].result);
            dismiss(pool, &pool->slots[i]);
        }
    }
    close(pool->lifeline[0]);
    /* The mask is restored first, so that a pending signal still meets our handler. */
    sigprocmask(SIG_SETMASK, &pool->old_mask, NULL);
    for (int i = 0; i < SUPERVISORS_STOP_SIGNALS; i++) {
        sigaction(stop_signals[i], &pool->old_actions[i], NULL);
    }
    return (int)last_stop_signal;
}
