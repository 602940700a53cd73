/* When a run must end: its deadlines, less the margin and the time to print and exit. */
#ifndef SAMEBOT_COMMANDS_SOLVE_SCHEDULE_H
#define SAMEBOT_COMMANDS_SOLVE_SCHEDULE_H

#include <stdbool.h>

#include "base/clock.h"

#define SCHEDULE_UNSET INT64_C(-1)

typedef struct {
    int64_t started, arrival; /* clock readings: of the process, and of the board */
    int64_t time;             /* --time, from the start; each of these three may be unset */
    int64_t line;             /* the earliest deadline line, from the arrival */
    int64_t margin;           /* --margin */
    bool has_work;            /* --work lifts the default deadline */
    int64_t printing;         /* how long the answer takes to write */
    int64_t pause;            /* how long a CPU quota can freeze the process */
    int64_t launch;           /* how long the process existed before `started` */
    int64_t crowding;         /* what other runnable threads may add to printing and exiting */
    bool is_unfinished;       /* the best game so far; finishing it comes before that caution */
    int64_t cpu_left, cpu_read_at; /* under `ulimit -t`, and when that was so */
    uint32_t cpu_threads;          /* that use it up at once; 0 with no such limit */
} Schedule;

/* Counts all deadlines from now on, for a person has been typing. */
void schedule_restart(Schedule *schedule, int64_t now);

/* The main thread woke this much later than it had asked to. */
void schedule_note_delay(Schedule *schedule, int64_t delay);

/* When the process must be gone, or CLOCK_NEVER. */
int64_t schedule_deadline(const Schedule *schedule);

/* When the search must be over, with `resident` bytes for the kernel to free at exit. */
int64_t schedule_search_end(const Schedule *schedule, uint64_t resident);

/* Threads to a CPU that can all have their turn to end, well within the time. */
uint32_t schedule_most_crowding(const Schedule *schedule, int64_t now);

/* When to stop waiting for the board. Until some of it has come, only --time applies. */
int64_t schedule_input_end(const Schedule *schedule, bool board_has_begun);

#endif
