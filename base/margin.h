/* How early a search must end, so that its answer is on time. The command line, the library and
 * `turns` share these rules. Each passes in what its own work after the search takes. */
#ifndef SAMEBOT_BASE_MARGIN_H
#define SAMEBOT_BASE_MARGIN_H

#include "base/clock.h"

#define MARGIN_UNSET INT64_C(-1)

/* The default margin is `fixed` plus `percent` of the time, and at most `most`. */
typedef struct {
    int64_t fixed, percent, most;
    int64_t most_percent; /* of the time that the margin may take with its extra; at most 75 */
    int64_t freeze;       /* platform_longest_freeze, which is added within 75% of the time */
    int64_t given;        /* the user's margin, which replaces all of this; or MARGIN_UNSET */
} Margin;

/* When to end a search that has `length` from `start`. `extra` widens the default margin. A length
 * of CLOCK_NEVER never ends. */
int64_t margin_end(const Margin *margin, int64_t start, int64_t length, int64_t extra);

/* How long the system takes to free so much memory. */
int64_t margin_freeing(uint64_t bytes);

/* What was left of `ulimit -t` at one moment. All zero stands for no limit. */
typedef struct {
    int64_t left, read_at;
    uint32_t threads; /* how many use it up at once */
} CpuLimit;

/* Read it again now and then: the end moves out when the threads use less than they could. */
CpuLimit margin_read_cpu(const Clock *clock, uint32_t threads);

/* When the threads will have used one of `parts` of the CPU time, with `reserve` set aside for the
 * caller. It is CLOCK_NEVER with no limit. */
int64_t margin_cpu_end(const CpuLimit *limit, int64_t reserve, uint32_t parts);

#endif
