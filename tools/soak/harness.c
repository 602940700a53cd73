/* For wait4, which every Unix has and POSIX lacks. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include "tools/soak/harness.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"

enum { MOST_WORDS = 32, CHUNK_BYTES = 1 << 16, PATIENCE_SECONDS = 5 };

static _Noreturn void become_bot(const char *bot, char *options, const int input[2],
                                 const int output[2]) {
    char *words[MOST_WORDS] = {strdup(bot), strtok(options, " ")};
    for (int i = 2; i < MOST_WORDS - 1 && words[i - 1] != NULL; i++) {
        words[i] = strtok(NULL, " ");
    }
    dup2(input[0], STDIN_FILENO);
    dup2(output[1], STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    close(input[1]);
    close(output[0]);
    execv(bot, words);
    _exit(127);
}

/* Keeps only the last line, since this process's size at the fork counts in the next bot's peak. */
static void keep_last_line(Text *output, const char *bytes, size_t length) {
    while (length > 0) {
        const char *newline = memchr(bytes, '\n', length);
        const size_t taken = newline != NULL ? (size_t)(newline - bytes) + 1 : length;
        if (output->length > 0 && output->data[output->length - 1] == '\n') {
            text_clear(output);
        }
        text_append(output, bytes, taken);
        bytes += taken;
        length -= taken;
    }
}

static void converse(const Trial *trial, int input, int output, Observation *seen) {
    const int64_t end = seen->started + trial->deadline + PATIENCE_SECONDS * CLOCK_SECOND;
    struct pollfd pipes[] = {{.fd = output, .events = POLLIN}, {.fd = input, .events = POLLOUT}};
    size_t sent = 0;
    fcntl(input, F_SETFL, O_NONBLOCK);
    while (clock_system() < end) {
        if (poll(pipes, sent < trial->input.length ? 2 : 1, 1000) <= 0) {
            continue;
        }
        if (sent < trial->input.length && pipes[1].revents != 0) {
            const ssize_t wrote =
                write(input, trial->input.data + sent, trial->input.length - sent);
            sent += wrote > 0 ? (size_t)wrote : 0;
        }
        if (pipes[0].revents != 0) {
            char chunk[CHUNK_BYTES];
            const ssize_t got = read(output, chunk, sizeof chunk);
            if (got <= 0) {
                return;
            }
            keep_last_line(&seen->output, chunk, (size_t)got);
        }
    }
}

bool harness_run(const char *bot, const Trial *trial, Observation *seen, Error *error) {
    int input[2];
    int output[2];
    if (pipe(input) != 0 || pipe(output) != 0) {
        return error_fail(error, "cannot make a pipe: %s", strerror(errno));
    }
    *seen = (Observation){.started = clock_system()};
    const pid_t child = fork();
    if (child < 0) {
        return error_fail(error, "cannot start the bot: %s", strerror(errno));
    }
    if (child == 0) {
        become_bot(bot, trial->options.data, input, output);
    }
    close(input[0]);
    close(output[1]);
    converse(trial, input[1], output[0], seen);
    if (clock_system() >= seen->started + trial->deadline + PATIENCE_SECONDS * CLOCK_SECOND) {
        kill(child, SIGKILL);
    }
    struct rusage usage;
    wait4(child, &seen->status, 0, &usage);
    seen->ended = clock_system();
    seen->peak_bytes = (uint64_t)usage.ru_maxrss * 1024;
    close(input[1]);
    close(output[0]);
    return text_check(&seen->output, error);
}
