#include "base/margin.h"

#include <assert.h>

#include "base/numbers.h"
#include "base/platform.h"

/* The kernel holds a process to its CPU limit by sampling, which can run ahead of the true time. */
#define MARGIN_CPU (50 * CLOCK_MILLISECOND)
#define MARGIN_CPU_A_THREAD (20 * CLOCK_MILLISECOND)

/* Freeing small pages was measured at 85 microseconds a MiB, and huge ones at a tenth of that. */
#define MARGIN_TO_FREE_A_MIB (CLOCK_MILLISECOND / 10)

enum { MARGIN_MOST_PERCENT = 75 };

int64_t margin_end(const Margin *margin, int64_t start, int64_t length, int64_t extra) {
    assert(length >= 0 && extra >= 0 && margin->most_percent <= MARGIN_MOST_PERCENT);
    if (length == CLOCK_NEVER) {
        return CLOCK_NEVER;
    }
    const int64_t percent = length / 100;
    int64_t usual = MIN(margin->fixed + percent * margin->percent, margin->most);
    usual = MIN(usual + extra, percent * margin->most_percent);
    usual = MIN(usual + margin->freeze, percent * MARGIN_MOST_PERCENT);
    return start + length - (margin->given == MARGIN_UNSET ? usual : MIN(margin->given, length));
}

int64_t margin_freeing(uint64_t bytes) {
    return (int64_t)(bytes >> 20) * MARGIN_TO_FREE_A_MIB;
}

CpuLimit margin_read_cpu(const Clock *clock, uint32_t threads) {
    assert(threads > 0);
    const int64_t left = platform_cpu_time_left();
    return left == CLOCK_NEVER ? (CpuLimit){0} : (CpuLimit){left, clock_now(clock), threads};
}

int64_t margin_cpu_end(const CpuLimit *limit, int64_t reserve, uint32_t parts) {
    assert(parts > 0);
    if (limit->threads == 0) {
        return CLOCK_NEVER;
    }
    const int64_t each = (limit->left - MARGIN_CPU - reserve) / limit->threads;
    return limit->read_at + (each - MARGIN_CPU_A_THREAD) / parts;
}
