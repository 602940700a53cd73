#include "base/clock.h"

#include <stddef.h>

#include "base/platform.h"

int64_t clock_system(void) {
    return platform_time();
}

int64_t clock_now(const Clock *clock) {
    return clock->read != NULL ? clock->read(clock->context) : clock_system();
}
