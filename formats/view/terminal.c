#include "formats/view/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/platform.h"

/* The alternate screen, no cursor, no wrapping; mouse buttons and motion, in the SGR encoding. */
static const char take_over[] = "\033[?1049h\033[?25l\033[?7l\033[?1000h\033[?1003h\033[?1006h";
static const char hand_back[] =
    "\033[0m\033[?1006l\033[?1003l\033[?1000l\033[?7h\033[?25h\033[?1049l";

/* A patient signal is held until terminal_read, so that it cannot interrupt a picture. */
static const int patient_signals[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGTSTP, SIGCONT,
                                      SIGALRM, SIGUSR1, SIGUSR2, SIGPIPE, SIGXCPU, SIGXFSZ};
static const int crash_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

/* Static, because a signal handler can reach nothing else. */
static struct {
    int keys; /* a descriptor */
    struct termios modes;
    atomic_uint pending; /* a bit for each of patient_signals */
    struct sigaction patient_before[COUNT_OF(patient_signals)];
    struct sigaction crash_before[COUNT_OF(crash_signals)];
} held;

TerminalSize terminal_size(void) {
#ifdef TIOCGWINSZ
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0) {
        return (TerminalSize){size.ws_col, size.ws_row};
    }
#endif
    return (TerminalSize){80, 24};
}

bool terminal_is_capable(void) {
    const char *name = getenv("TERM");
    return isatty(STDOUT_FILENO) && (name == NULL || strcmp(name, "dumb") != 0);
}

bool terminal_wants_color(void) {
    const char *refusal = getenv("NO_COLOR");
    return terminal_is_capable() && (refusal == NULL || refusal[0] == '\0');
}

static bool enter(void) {
    struct termios raw = held.modes;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    raw.c_iflag &= ~(tcflag_t)IXON;
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    return tcsetattr(held.keys, TCSANOW, &raw) == 0 &&
           write(STDOUT_FILENO, take_over, sizeof take_over - 1) > 0;
}

/* Safe in a signal handler. The flush drops mouse reports that the shell would take for typing. */
static bool leave(void) {
    const bool written = write(STDOUT_FILENO, hand_back, sizeof hand_back - 1) > 0;
    return tcsetattr(held.keys, TCSAFLUSH, &held.modes) == 0 && written;
}

static void on_patient_signal(int number) {
    for (size_t i = 0; i < COUNT_OF(patient_signals); i++) {
        atomic_fetch_or(&held.pending, (unsigned)(patient_signals[i] == number) << i);
    }
}

static void on_crash(int number) {
    leave();
    signal(number, SIG_DFL);
    raise(number);
}

static void catch_signals(const int *numbers, size_t count, void (*handler)(int),
                          struct sigaction *before) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < count; i++) {
        if (sigaction(numbers[i], NULL, &before[i]) == 0 && before[i].sa_handler != SIG_IGN) {
            sigaction(numbers[i], &action, NULL);
        }
    }
}

static void release_signals(const int *numbers, size_t count, const struct sigaction *before) {
    for (size_t i = 0; i < count; i++) {
        sigaction(numbers[i], &before[i], NULL);
    }
}

bool terminal_open(Error *error) {
    /* The board may have come through standard input. */
    held.keys = isatty(STDIN_FILENO) ? dup(STDIN_FILENO) : open("/dev/tty", O_RDONLY);
    if (held.keys < 0 || tcgetattr(held.keys, &held.modes) != 0) {
        error_fail(error, "cannot read keys from the terminal: %s", strerror(errno));
        close(held.keys);
        return false;
    }
    catch_signals(patient_signals, COUNT_OF(patient_signals), on_patient_signal,
                  held.patient_before);
    catch_signals(crash_signals, COUNT_OF(crash_signals), on_crash, held.crash_before);
    if (!enter()) {
        error_fail(error, "cannot set up the terminal: %s", strerror(errno));
        terminal_close();
        return false;
    }
    return true;
}

void terminal_close(void) {
    leave();
    release_signals(patient_signals, COUNT_OF(patient_signals), held.patient_before);
    release_signals(crash_signals, COUNT_OF(crash_signals), held.crash_before);
    close(held.keys);
}

/* Lets the signal do what it would have done, with the terminal as it was found. */
static void obey(size_t index) {
    const int number = patient_signals[index];
    if (number != SIGCONT) {
        struct sigaction ours;
        leave();
        sigaction(number, &held.patient_before[index], &ours);
        raise(number);
        sigaction(number, &ours, NULL);
    }
    enter();
}

TerminalEvent terminal_read(char *bytes, size_t room, size_t *length, int milliseconds) {
    const bool ready = platform_await(held.keys, TO_READ, milliseconds);
    const unsigned pending = atomic_exchange(&held.pending, 0);
    *length = 0;
    for (size_t i = 0; i < COUNT_OF(patient_signals); i++) {
        if (pending >> i & 1) {
            obey(i);
        }
    }
    if (pending != 0) {
        return TERMINAL_BLANKED;
    }
    if (ready) {
        const ssize_t count = read(held.keys, bytes, room);
        if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) {
            return TERMINAL_GONE;
        }
        *length = (size_t)MAX(count, 0);
    }
    return TERMINAL_READ;
}
