#include "commands/solve/schedule.h"

#include "base/numbers.h"
#include "search/solver.h"

#define USUAL_DELAY (5 * CLOCK_MILLISECOND) /* the margin's fixed part covers this */
#define TIME_A_THREAD (100 * CLOCK_MILLISECOND)
#define MOST_CROWDING (200 * CLOCK_MILLISECOND)

/* A process older than this has waited for a build or the like, which no deadline counts. */
#define LONGEST_LAUNCH (250 * CLOCK_MILLISECOND)

/* However short the deadline, a writer that was started beside us gets this long to send. */
#define LEAST_INPUT_WAIT (100 * CLOCK_MILLISECOND)

/* The margin's fixed part covers the freeing of this much memory. */
enum { EXIT_BYTES_IN_MARGIN = 32 << 20 };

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
    const Margin margin = {.fixed = 25 * CLOCK_MILLISECOND,
                           .percent = 1,
                           .most = 250 * CLOCK_MILLISECOND,
                           .most_percent = 75,
                           .freeze = schedule->freeze,
                           .given = schedule->margin};
    const bool counts_launch = start == schedule->started && schedule->launch < LONGEST_LAUNCH;
    const int64_t extra =
        (counts_launch ? schedule->launch : 0) + (schedule->is_unfinished ? 0 : schedule->crowding);
    return length == SCHEDULE_UNSET ? CLOCK_NEVER : margin_end(&margin, start, length, extra);
}

static int64_t early_end(const Schedule *schedule) {
    const int64_t by_time = early_end_of(schedule, schedule->started, schedule->time);
    const int64_t by_line = early_end_of(schedule, schedule->arrival, line_or_default(schedule));
    return MIN(by_time, by_line);
}

/* Ending a run takes several turns on a CPU: to notice the time, to print, and for each thread to
 * exit. Each can be as late as this waking. The allowance fades within a few hundred wakings. */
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
    const uint64_t to_free = resident - MIN(resident, EXIT_BYTES_IN_MARGIN);
    const int64_t exiting =
        schedule->printing + (schedule->margin == SCHEDULE_UNSET ? margin_freeing(to_free) : 0);
    const int64_t end = early_end(schedule);
    const int64_t by_cpu = margin_cpu_end(&schedule->cpu, exiting, 1);
    return end == CLOCK_NEVER ? by_cpu : MIN(end - exiting, by_cpu);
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
