/* What the system knows of this process: its age, its size and its program. */
#include "base/platform/system.h"

#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#elif defined(__FreeBSD__)
#include <sys/sysctl.h>
#endif

#include "base/numbers.h"

int64_t platform_process_age(void) {
#ifdef __linux__
    const int64_t second = 1000000000;
    const int64_t ticks = (int64_t)system_read_field("/proc/self/stat", 19, 0);
    struct timespec now;
    if (ticks > 0 && clock_gettime(CLOCK_BOOTTIME, &now) == 0) {
        const int64_t born = ticks * (second / sysconf(_SC_CLK_TCK));
        return MAX(now.tv_sec * second + now.tv_nsec - born, 0);
    }
#endif
    return 0;
}

uint64_t platform_peak_bytes(long maxrss) {
#ifdef __APPLE__
    return (uint64_t)maxrss;
#else
    return (uint64_t)maxrss * 1024;
#endif
}

uint64_t platform_resident(void) {
#ifdef __linux__
    /* Not getrusage: its peak includes that of the process which started this one. */
    const uint64_t pages = system_read_field("/proc/self/statm", 1, 0);
    if (pages > 0) {
        return pages * (uint64_t)sysconf(_SC_PAGESIZE);
    }
#endif
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? platform_peak_bytes(usage.ru_maxrss) : 0;
}

bool platform_program(char *path, size_t size) {
#ifdef __APPLE__
    uint32_t room = (uint32_t)size;
    return _NSGetExecutablePath(path, &room) == 0;
#elif defined(__FreeBSD__)
    const int name[] = {CTL_KERN, KERN_PROC, KERN_PROC_PATHNAME, -1};
    return sysctl(name, COUNT_OF(name), path, &size, NULL, 0) == 0 && size > 1;
#else
    const ssize_t length = readlink("/proc/self/exe", path, size);
    if (length <= 0 || (size_t)length == size) {
        return false;
    }
    path[length] = '\0';
    return true;
#endif
}
