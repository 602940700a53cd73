#include "base/clock.h"

#include <stddef.h>
#include <time.h>

int64_t clock_system(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * CLOCK_SECOND + now.tv_nsec;
}

int64_t clock_now(const Clock *clock) {
    return clock->read != NULL ? clock->read(clock->context) : clock_system();
}
