/* The standard error of a run. What nobody reads is dropped: it must never hold up the answer. */
#ifndef SAMEBOT_COMMANDS_SOLVE_CONSOLE_H
#define SAMEBOT_COMMANDS_SOLVE_CONSOLE_H

#include "search/solver.h"

typedef struct {
    bool is_quiet;
    bool is_live; /* a terminal, which shows the live line */
    bool is_drawn;
    int64_t drawn_at;
    uint64_t drawn_positions;
} Console;

Console console_open(bool is_quiet, int64_t now);

bool console_has_room(void); /* for a line or two, without waiting */

/* One line, unless quiet. */
void console_say(Console *console, const char *format, ...) PRINTF_LIKE(2, 3);

/* Like command_report: says the error, even when quiet, and returns the exit status. */
int console_report(Console *console, const Error *error);

/* Redraws the live line if it is due: time left, best score, who found it or the depth of a
 * beam, positions a second. */
void console_draw(Console *console, Solver *solver, const Rules *rules, int64_t now,
                  int64_t deadline);
void console_erase(Console *console);

/* The table of --verbose. */
void console_summarize(Console *console, Solver *solver);

#endif
