#include "commands/solve/schedule.h"

#include "base/numbers.h"

#define LEAST_MARGIN (25 * CLOCK_MILLISECOND)
#define MOST_MARGIN (250 * CLOCK_MILLISECOND)

/* A process older than this has waited for a build or the like, which no deadline counts. */
#define LONGEST_LAUNCH (250 * CLOCK_MILLISECOND)

/* However short the deadline, a writer that was started beside us gets this long to send. */
#define LEAST_INPUT_WAIT (100 * CLOCK_MILLISECOND)

/* Freeing small pages took 85 microseconds a MiB on the test machine, and huge ones a tenth. */
enum { EXIT_NANOSECONDS_PER_MIB = 100000, EXIT_MIB_IN_MARGIN = 32 };

static int64_t end_of(int64_t start, int64_t length) {
    return length == SCHEDULE_UNSET || length == CLOCK_NEVER ? CLOCK_NEVER : start + length;
}

static int64_t line_or_default(const Schedule *schedule) {
    const bool is_open =
        schedule->time == SCHEDULE_UNSET && schedule->line == SCHEDULE_UNSET && !schedule->has_work;
    return is_open ? SCHEDULE_DEFAULT_TIME : schedule->line;
}

/* The default covers the launch as measured and an exit beside busy neighbors, and spends another
 * 1% of the time on safety. */
static int64_t early_end_of(const Schedule *schedule, int64_t start, int64_t length) {
    if (end_of(start, length) == CLOCK_NEVER) {
        return CLOCK_NEVER;
    }
    const bool counts_launch = start == schedule->started && schedule->launch < LONGEST_LAUNCH;
    const int64_t launch = counts_launch ? schedule->launch : 0;
    const int64_t wanted = MIN(LEAST_MARGIN + length / 100, MOST_MARGIN) + launch + schedule->pause;
    const int64_t usual = MIN(wanted, length / 4 * 3);
    const int64_t margin = schedule->margin == SCHEDULE_UNSET ? usual : schedule->margin;
    return start + length - MIN(margin, length);
}

static int64_t early_end(const Schedule *schedule) {
    const int64_t by_time = early_end_of(schedule, schedule->started, schedule->time);
    const int64_t by_line = early_end_of(schedule, schedule->arrival, line_or_default(schedule));
    return MIN(by_time, by_line);
}

int64_t schedule_deadline(const Schedule *schedule) {
    const int64_t by_time = end_of(schedule->started, schedule->time);
    const int64_t by_line = end_of(schedule->arrival, line_or_default(schedule));
    return MIN(by_time, by_line);
}

int64_t schedule_search_end(const Schedule *schedule, uint64_t resident) {
    const int64_t end = early_end(schedule);
    if (end == CLOCK_NEVER) {
        return end;
    }
    const int64_t mib = MAX((int64_t)(resident >> 20) - EXIT_MIB_IN_MARGIN, 0);
    const int64_t freeing = schedule->margin == SCHEDULE_UNSET ? mib * EXIT_NANOSECONDS_PER_MIB : 0;
    return end - schedule->printing - freeing;
}

int64_t schedule_input_end(const Schedule *schedule, bool board_has_begun) {
    const int64_t end = board_has_begun ? early_end(schedule)
                                        : early_end_of(schedule, schedule->started, schedule->time);
    return MAX(end, schedule->started + LEAST_INPUT_WAIT);
}
