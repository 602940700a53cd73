#include "commands/solve/schedule.h"

#include "base/numbers.h"
#include "base/platform.h"
#include "search/solver.h"

#define LEAST_MARGIN (25 * CLOCK_MILLISECOND)
#define MOST_MARGIN (250 * CLOCK_MILLISECOND)

#define USUAL_DELAY (5 * CLOCK_MILLISECOND) /* which the least margin covers */
#define TIME_A_THREAD (100 * CLOCK_MILLISECOND)
#define MOST_CROWDING (200 * CLOCK_MILLISECOND)

/* A process older than this has waited for a build or the like, which no deadline counts. */
#define LONGEST_LAUNCH (250 * CLOCK_MILLISECOND)

/* However short the deadline, a writer that was started beside us gets this long to send. */
#define LEAST_INPUT_WAIT (100 * CLOCK_MILLISECOND)

/* The kernel holds a process to its CPU limit by sampling, which can run ahead of the true time. */
#define CPU_MARGIN (50 * CLOCK_MILLISECOND)
#define CPU_THREAD_MARGIN (20 * CLOCK_MILLISECOND)

enum { EXIT_MIB_IN_MARGIN = 32 };

static int64_t end_of(int64_t start, int64_t length) {
    return length == SCHEDULE_UNSET || length == CLOCK_NEVER ? CLOCK_NEVER : start + length;
}

static int64_t line_or_default(const Schedule *schedule) {
    const bool is_open =
        schedule->time == SCHEDULE_UNSET && schedule->line == SCHEDULE_UNSET && !schedule->has_work;
    return is_open ? SOLVER_DEFAULT_TIME : schedule->line;
}

/* The default covers the launch as measured and an exit beside busy neighbors, and spends another
 * 1% of the time on safety. */
static int64_t early_end_of(const Schedule *schedule, int64_t start, int64_t length) {
    if (end_of(start, length) == CLOCK_NEVER) {
        return CLOCK_NEVER;
    }
    const bool counts_launch = start == schedule->started && schedule->launch < LONGEST_LAUNCH;
    const int64_t launch = counts_launch ? schedule->launch : 0;
    const int64_t wanted = MIN(LEAST_MARGIN + length / 100, MOST_MARGIN) + launch +
                           schedule->pause + (schedule->is_unfinished ? 0 : schedule->crowding);
    const int64_t usual = MIN(wanted, length / 4 * 3);
    const int64_t margin = schedule->margin == SCHEDULE_UNSET ? usual : schedule->margin;
    return start + length - MIN(margin, length);
}

static int64_t early_end(const Schedule *schedule) {
    const int64_t by_time = early_end_of(schedule, schedule->started, schedule->time);
    const int64_t by_line = early_end_of(schedule, schedule->arrival, line_or_default(schedule));
    return MIN(by_time, by_line);
}

/* The end takes several turns on a CPU: to notice it, to print, and for each thread to die.
 * One hiccup is forgotten within a few hundred wakings. */
void schedule_note_delay(Schedule *schedule, int64_t delay) {
    const int64_t crowding = MIN((delay - USUAL_DELAY) * 4, MOST_CROWDING);
    schedule->crowding = MAX(schedule->crowding - schedule->crowding / 64, crowding);
}

void schedule_restart(Schedule *schedule, int64_t now) {
    schedule->started = schedule->arrival = now;
    schedule->launch = 0;
}

int64_t schedule_deadline(const Schedule *schedule) {
    const int64_t by_time = end_of(schedule->started, schedule->time);
    const int64_t by_line = end_of(schedule->arrival, line_or_default(schedule));
    return MIN(by_time, by_line);
}

int64_t schedule_search_end(const Schedule *schedule, uint64_t resident) {
    const int64_t mib = MAX((int64_t)(resident >> 20) - EXIT_MIB_IN_MARGIN, 0);
    const int64_t freeing =
        schedule->margin == SCHEDULE_UNSET ? mib * PLATFORM_NANOSECONDS_TO_FREE_A_MIB : 0;
    int64_t end = early_end(schedule);
    end = end == CLOCK_NEVER ? end : end - schedule->printing - freeing;
    if (schedule->cpu_threads > 0) {
        const int64_t spare = schedule->cpu_left - CPU_MARGIN - schedule->printing - freeing;
        end = MIN(end, schedule->cpu_read_at + spare / schedule->cpu_threads - CPU_THREAD_MARGIN);
    }
    return end;
}

uint32_t schedule_most_crowding(const Schedule *schedule, int64_t now) {
    const int64_t threads = (schedule_deadline(schedule) - now) / TIME_A_THREAD;
    return (uint32_t)CLAMP(threads, 2, UINT16_MAX);
}

int64_t schedule_input_end(const Schedule *schedule, bool board_has_begun) {
    const int64_t end = board_has_begun ? early_end(schedule)
                                        : early_end_of(schedule, schedule->started, schedule->time);
    return MAX(end, schedule->started + LEAST_INPUT_WAIT);
}
