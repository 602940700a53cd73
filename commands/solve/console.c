#include "commands/solve/console.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/platform.h"
#include "commands/command.h"
#include "formats/moves/moves.h"
#include "library/setup/parameters.h"

enum { LINE_BYTES = 640, REDRAW_MILLISECONDS = 100 };

/* With wrapping off, a narrow terminal clips the live line instead of scrolling. */
#define WRAP_OFF "\033[?7l"
#define WRAP_ON "\033[?7h"
#define CLEAR_REST "\033[K"

bool console_has_room(void) {
    return platform_await(STDERR_FILENO, TO_WRITE, 0);
}

static bool put(const char *text) {
    return console_has_room() && write(STDERR_FILENO, text, strlen(text)) > 0;
}

Console console_open(bool is_quiet, int64_t now) {
    const char *terminal = getenv("TERM");
    const bool is_dumb = terminal != NULL && strcmp(terminal, "dumb") == 0;
    return (Console){.is_quiet = is_quiet,
                     .is_live = !is_quiet && !is_dumb && isatty(STDERR_FILENO),
                     .drawn_at = now};
}

void console_erase(Console *console) {
    if (console->is_drawn) {
        console->is_drawn = !put("\r" CLEAR_REST);
    }
}

void console_say(Console *console, const char *format, ...) {
    if (console->is_quiet) {
        return;
    }
    char line[LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line - 1, format, arguments);
    va_end(arguments);
    memcpy(line + strlen(line), "\n", 2);
    console_erase(console);
    put(line);
}

int console_report(Console *console, const Error *error) {
    console_erase(console);
    if (console_has_room()) {
        return command_report(error);
    }
    return error->is_failure ? STATUS_FAILED : STATUS_BAD_INPUT;
}

static double seconds_of(int64_t nanoseconds) {
    return (double)nanoseconds / (double)CLOCK_SECOND;
}

/* A job in the background must not draw over the shell's prompt. */
static bool is_in_background(void) {
    const pid_t foreground = tcgetpgrp(STDERR_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

void console_draw(Console *console, Solver *solver, const Rules *rules, int64_t now,
                  int64_t deadline) {
    if (!console->is_live || now - console->drawn_at < REDRAW_MILLISECONDS * CLOCK_MILLISECOND ||
        is_in_background()) {
        return;
    }
    char time[32] = "no deadline";
    if (deadline != CLOCK_NEVER) {
        snprintf(time, sizeof time, "%.1f s left", seconds_of(MAX(deadline - now, 0)));
    }
    const Progress progress = solver_progress(solver);
    const uint64_t positions = solver_positions(solver);
    const double pace =
        (double)(positions - console->drawn_positions) / seconds_of(now - console->drawn_at);
    const Depth depth = solver_depth(solver);
    char state[LINE_BYTES / 2];
    if (depth.layers > 0) {
        snprintf(state, sizeof state,
                 "depth %" PRIu32 "/%" PRIu32 "  %" PRIu32 " positions  best %" PRId64 "  %" PRIu64
                 " MiB",
                 depth.layer, depth.layers, depth.positions, depth.score,
                 platform_resident() >> 20);
    } else {
        char words[MOVES_WORDS_BYTES];
        snprintf(state, sizeof state, "best %s by %s",
                 moves_tell_score(rules, progress.outcome.score, words), progress.strategy);
    }
    char line[LINE_BYTES];
    snprintf(line, sizeof line, "\r" WRAP_OFF "%s  %s  %.1f%s positions/s" CLEAR_REST WRAP_ON, time,
             state, pace / (pace < 1e6 ? 1e3 : 1e6), pace < 1e6 ? "k" : "M");
    console->is_drawn |= put(line);
    console->drawn_at = now;
    console->drawn_positions = positions;
}

static void console_list_parameters(Console *console, const Parameters *parameters) {
    const char *heading = "Parameters that differ from their defaults on this board:\n";
    for (const ParameterRow *row = parameter_rows; row->name != NULL; row++) {
        int32_t value = 0;
        memcpy(&value, (const char *)parameters + row->offset, sizeof value);
        if (value != row->usual) {
            console_say(console, "%s  %s=%" PRId32 " (default %" PRId32 ")", heading, row->name,
                        value, row->usual);
            heading = "";
        }
    }
}

void console_summarize(Console *console, Solver *solver) {
    Summary summary;
    solver_summary(solver, &summary);
    console_list_parameters(console, solver_parameters(solver));
    console_say(console, "%-20s %13s %9s %12s %14s %7s", "strategy", "positions", "seconds",
                "improvements", "best", "left");
    for (uint32_t i = 0; i < summary.count; i++) {
        const Tally *tally = &summary.tallies[i];
        char score[24] = "-";
        char left[16] = "-";
        if (tally->improvements > 0) {
            snprintf(score, sizeof score, "%" PRId64, tally->best.score);
            snprintf(left, sizeof left, "%" PRIu32, tally->best.left);
        }
        console_say(console, "%-20s %13" PRIu64 " %9.3f %12" PRIu32 " %14s %7s", tally->strategy,
                    tally->positions, seconds_of(tally->nanoseconds), tally->improvements, score,
                    left);
    }
    console_say(console, "Threads that searched: %" PRIu32, summary.threads);
    if (summary.faults > 0) {
        console_say(console, "Offers that were illegal or wrongly scored (a bug): %" PRIu32,
                    summary.faults);
    }
}
