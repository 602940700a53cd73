/* Clocks, and waits that end. */
#include "base/platform/system.h"

#include <sys/resource.h>
#include <time.h>

#define SECOND INT64_C(1000000000) /* FreeBSD's <time.h> has a CLOCK_SECOND of its own */

/* On macOS CLOCK_MONOTONIC runs on while the machine sleeps (clock_gettime(3)). */
#ifdef __APPLE__
#define PLATFORM_CLOCK CLOCK_UPTIME_RAW
#else
#define PLATFORM_CLOCK CLOCK_MONOTONIC
#endif

static int64_t read_clock(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

int64_t platform_time(void) {
    return read_clock(PLATFORM_CLOCK);
}

/* Linux holds a process to its limit by a sampled time, which can run far ahead of the true one on
 * a busy machine. This is the clock for it, as posix-timers.h numbers them. */
#ifdef __linux__
#define LIMITED_CLOCK ((clockid_t)-8)
#else
#define LIMITED_CLOCK CLOCK_PROCESS_CPUTIME_ID
#endif

int64_t platform_cpu_time_left(void) {
    struct rlimit limit = {.rlim_cur = RLIM_INFINITY};
    getrlimit(RLIMIT_CPU, &limit);
    if (limit.rlim_cur > INT32_MAX) {
        return INT64_MAX;
    }
    const int64_t sampled = read_clock(LIMITED_CLOCK);
    const int64_t used = read_clock(CLOCK_PROCESS_CPUTIME_ID);
    return (int64_t)limit.rlim_cur * SECOND - (sampled > used ? sampled : used);
}

static struct timespec timespec_of(int64_t nanoseconds) {
    return (struct timespec){(time_t)(nanoseconds / SECOND), (long)(nanoseconds % SECOND)};
}

#ifdef __APPLE__

/* A condition cannot be given a clock there, but it can wait for a length of time. */
bool platform_cond_init(pthread_cond_t *cond) {
    return pthread_cond_init(cond, NULL) == 0;
}

void platform_cond_wait(pthread_cond_t *cond, pthread_mutex_t *mutex, int64_t nanoseconds) {
    const struct timespec length = timespec_of(nanoseconds);
    pthread_cond_timedwait_relative_np(cond, mutex, &length);
}

#else

bool platform_cond_init(pthread_cond_t *cond) {
    pthread_condattr_t attributes;
    if (pthread_condattr_init(&attributes) != 0) {
        return false;
    }
    const bool ready = pthread_condattr_setclock(&attributes, PLATFORM_CLOCK) == 0 &&
                       pthread_cond_init(cond, &attributes) == 0;
    pthread_condattr_destroy(&attributes);
    return ready;
}

void platform_cond_wait(pthread_cond_t *cond, pthread_mutex_t *mutex, int64_t nanoseconds) {
    const struct timespec until = timespec_of(platform_time() + nanoseconds);
    pthread_cond_timedwait(cond, mutex, &until);
}

#endif
