#include "base/signals.h"

#include <signal.h>
#include <stddef.h>

#include "base/numbers.h"

static volatile sig_atomic_t signals_stop;

static void signals_note_stop(int number) {
    signals_stop = number;
}

/* Unlike SIG_IGN, a handler is not passed on to the programs that this one starts. */
static void signals_let_pass(int number) {
    (void)number;
}

void signals_survive_size_limit(void) {
    struct sigaction action = {.sa_handler = signals_let_pass};
    sigemptyset(&action.sa_mask);
    sigaction(SIGXFSZ, &action, NULL);
}

void signals_catch_stops(void) {
    static const struct {
        int number;
        void (*handler)(int);
    } caught[] = {{SIGINT, signals_note_stop},
                  {SIGTERM, signals_note_stop},
                  {SIGXCPU, signals_note_stop},
                  {SIGPIPE, signals_let_pass}};
    sigset_t numbers;
    sigemptyset(&numbers);
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        struct sigaction action = {.sa_handler = caught[i].handler};
        sigemptyset(&action.sa_mask);
        sigaction(caught[i].number, &action, NULL);
        sigaddset(&numbers, caught[i].number);
    }
    /* A launcher's mask survives exec. */
    pthread_sigmask(SIG_UNBLOCK, &numbers, NULL);
}

int signals_stop_requested(void) {
    return (int)signals_stop;
}
