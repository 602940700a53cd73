/* How many CPUs and how much memory this process may use. */
#include "base/platform/system.h"

#include <sys/resource.h>
#include <unistd.h>

#ifdef __linux__
#include <sched.h>
#endif
#ifdef __FreeBSD__
#include <sys/param.h>

#include <sys/cpuset.h>
#endif

#include "base/numbers.h"
#include "base/platform/cgroup.h"

enum { UNTOUCHED_MAPPING_BYTES = 8 << 20 }; /* libraries and stacks: mapped, but hardly resident */

uint32_t platform_cpus(void) {
    long cpus = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed[8]; /* the call fails if the set is smaller than the kernel's own */
    if (sched_getaffinity(0, sizeof allowed, allowed) == 0) {
        cpus = CPU_COUNT_S(sizeof allowed, allowed);
    }
#elif defined(__FreeBSD__)
    cpuset_t allowed;
    if (cpuset_getaffinity(CPU_LEVEL_WHICH, CPU_WHICH_PID, -1, sizeof allowed, &allowed) == 0) {
        cpus = CPU_COUNT(&allowed);
    }
#endif
    const uint64_t quota = cgroup_limits("").cpus;
    return (uint32_t)MIN((uint64_t)MAX(cpus, 1), quota);
}

int64_t platform_longest_freeze(void) {
    return (int64_t)cgroup_limits("").freeze * 1000;
}

/* An rlimit counts address space, whether it is resident or not. */
static uint64_t memory_under_rlimit(struct rlimit limit) {
    const uint64_t bytes = (uint64_t)limit.rlim_cur;
    return bytes - MIN(bytes, UNTOUCHED_MAPPING_BYTES);
}

uint64_t platform_memory(void) {
    struct rlimit space = {.rlim_cur = RLIM_INFINITY};
    struct rlimit data = space;
    getrlimit(RLIMIT_AS, &space);
    getrlimit(RLIMIT_DATA, &data);
    const uint64_t limits[] = {memory_under_rlimit(space), memory_under_rlimit(data)};
    uint64_t bytes = cgroup_limits("").memory;
    bytes = MIN(bytes, MIN(limits[0], limits[1]));
#ifdef _SC_PHYS_PAGES
    const long pages = sysconf(_SC_PHYS_PAGES);
    const uint64_t installed = (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE);
    if (pages > 0) {
        bytes = MIN(bytes, installed);
    }
#endif
    /* Page tables, pipes and the launcher count against the same limits. */
    return bytes / 4 * 3;
}
