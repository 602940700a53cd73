/* When a run must end: its deadlines, less the margin and the time to print and exit. */
#ifndef SAMEBOT_COMMANDS_SOLVE_SCHEDULE_H
#define SAMEBOT_COMMANDS_SOLVE_SCHEDULE_H

#include <stdbool.h>

#include "base/margin.h"

#define SCHEDULE_UNSET MARGIN_UNSET

typedef struct {
    int64_t started, arrival; /* when the process began, and when the board came */
    int64_t time;             /* --time, which counts from the start; or unset */
    int64_t line;       /* the earliest deadline line, which counts from the arrival; or unset */
    int64_t margin;     /* --margin, or unset */
    bool has_work;      /* --work lifts the default deadline */
    int64_t printing;   /* how long the answer takes to write */
    int64_t freeze;     /* how long a CPU quota can freeze the process */
    int64_t launch;     /* how long the process existed before `started` */
    int64_t crowding;   /* what other runnable threads may add to printing and exiting */
    bool is_unfinished; /* no game is finished yet, so crowding is not allowed for */
    CpuLimit cpu;
} Schedule;

/* Counts all deadlines from now on. The time that a person spends typing does not count. */
void schedule_restart(Schedule *schedule, int64_t now);

/* The main thread woke this much later than it had asked to. */
void schedule_note_delay(Schedule *schedule, int64_t delay);

/* When the process must be gone, or CLOCK_NEVER. */
int64_t schedule_deadline(const Schedule *schedule);

/* When the search must be over, with `resident` bytes for the kernel to free at exit. */
int64_t schedule_search_end(const Schedule *schedule, uint64_t resident);

/* The most threads to run on each CPU, so that all of them get a turn to end in time. */
uint32_t schedule_most_crowding(const Schedule *schedule, int64_t now);

/* When to stop waiting for the board. Until some of it has come, only --time applies. */
int64_t schedule_input_end(const Schedule *schedule, bool board_has_begun);

#endif
