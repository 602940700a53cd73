/* Monotonic time in nanoseconds, behind a function that tests replace. */
#ifndef SAMEBOT_BASE_CLOCK_H
#define SAMEBOT_BASE_CLOCK_H

#include <stdint.h>

#define CLOCK_NEVER INT64_MAX
#define CLOCK_MILLISECOND INT64_C(1000000)
#define CLOCK_SECOND INT64_C(1000000000)

typedef struct {
    int64_t (*read)(void *context); /* NULL for the system's clock; called from every thread */
    void *context;
} Clock;

int64_t clock_system(void);
int64_t clock_now(const Clock *clock);

#endif
