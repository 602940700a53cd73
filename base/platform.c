#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#endif
#include "base/platform.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __linux__
#include <dirent.h>
#include <malloc.h>
#include <sched.h>
#include <signal.h>
#include <sys/prctl.h>
#endif

#include "base/cgroup.h"
#include "base/numbers.h"

/* AddressSanitizer sees overruns only in memory that came from malloc. */
#if defined(__SANITIZE_ADDRESS__) || !defined(MAP_ANONYMOUS)
#define MAP_BY_MALLOC
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define MAP_BY_MALLOC
#endif
#endif

enum {
    HUGE_PAGE_BYTES = 2 << 20,
    UNTOUCHED_MAPPING_BYTES = 8 << 20, /* libraries and stacks: mapped, but hardly resident */
};

uint32_t platform_cpus(void) {
    long cpus = 1;
#ifdef _SC_NPROCESSORS_ONLN
    cpus = sysconf(_SC_NPROCESSORS_ONLN);
#endif
#ifdef __linux__
    cpu_set_t allowed[8]; /* the call fails if the set is smaller than the kernel's own */
    if (sched_getaffinity(0, sizeof allowed, allowed) == 0) {
        cpus = CPU_COUNT_S(sizeof allowed, allowed);
    }
#endif
    const uint64_t quota = cgroup_limits("").cpus;
    return (uint32_t)MIN((uint64_t)MAX(cpus, 1), quota);
}

/* An rlimit counts address space, whether it is resident or not. */
static uint64_t memory_under_rlimit(struct rlimit limit) {
    return limit.rlim_cur == RLIM_INFINITY
               ? UINT64_MAX
               : limit.rlim_cur - MIN(limit.rlim_cur, UNTOUCHED_MAPPING_BYTES);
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

#ifdef __linux__
/* A numeric field of a one-line file, counted from 0 after any (name). 0 if there is none. */
static uint64_t platform_proc_field(const char *path, int index) {
    char text[512] = "";
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return 0;
    }
    const bool was_read = read(file, text, sizeof text - 1) > 0;
    close(file);
    const char *name_end = strrchr(text, ')');
    const char *field = name_end != NULL ? name_end + 2 : text;
    for (; field != NULL && index > 0; index--) {
        field = strchr(field + 1, ' ');
    }
    return was_read && field != NULL ? strtoull(field, NULL, 10) : 0;
}
#endif

int64_t platform_process_age(void) {
#ifdef __linux__
    const int64_t second = 1000000000;
    const int64_t ticks = (int64_t)platform_proc_field("/proc/self/stat", 19);
    struct timespec now;
    if (ticks > 0 && clock_gettime(CLOCK_BOOTTIME, &now) == 0) {
        const int64_t born = ticks * (second / sysconf(_SC_CLK_TCK));
        return MAX(now.tv_sec * second + now.tv_nsec - born, 0);
    }
#endif
    return 0;
}

uint64_t platform_resident(void) {
#ifdef __linux__
    /* Not getrusage: its peak includes that of the process which started this one. */
    const uint64_t pages = platform_proc_field("/proc/self/statm", 1);
    if (pages > 0) {
        return pages * (uint64_t)sysconf(_SC_PAGESIZE);
    }
#endif
    struct rusage usage;
#ifdef __APPLE__
    const uint64_t unit = 1;
#else
    const uint64_t unit = 1024;
#endif
    return getrusage(RUSAGE_SELF, &usage) == 0 ? (uint64_t)usage.ru_maxrss * unit : 0;
}

void platform_tame_malloc(void) {
#ifdef M_ARENA_MAX
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
#endif
}

void platform_widen_pipe(int descriptor) {
#ifdef F_SETPIPE_SZ
    fcntl(descriptor, F_SETPIPE_SZ, 1 << 20); /* the most that needs no privilege, by default */
#else
    (void)descriptor;
#endif
}

#ifdef MAP_BY_MALLOC

/* calloc touches no page. The byte before the memory tells how far it was moved to be aligned. */
void *platform_map(size_t bytes) {
    uint8_t *block = calloc(1, bytes + 64);
    if (block == NULL) {
        return NULL;
    }
    const uint8_t skipped = (uint8_t)(64 - (uintptr_t)block % 64);
    block[skipped - 1] = skipped;
    return block + skipped;
}

void platform_unmap(void *memory, size_t bytes) {
    (void)bytes;
    free((uint8_t *)memory - ((uint8_t *)memory)[-1]);
}

#else

void *platform_map(size_t bytes) {
    void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) {
        return NULL;
    }
#ifdef MADV_HUGEPAGE
    /* Huge pages spare the TLB, and the kernel frees them far faster at exit. */
    if (bytes >= (size_t)2 * HUGE_PAGE_BYTES) {
        madvise(memory, bytes, MADV_HUGEPAGE);
    }
#endif
    return memory;
}

void platform_unmap(void *memory, size_t bytes) {
    munmap(memory, bytes);
}

#endif

#ifdef __linux__

static bool read_first_line(const char *path, char *line, int size) {
    FILE *file = fopen(path, "r");
    if (!file) {
        return false;
    }
    const bool got = fgets(line, size, file) != NULL;
    fclose(file);
    return got;
}

/* The lowest CPU that shares this one's physical core. */
static size_t core_of(size_t cpu) {
    char path[96];
    char line[32];
    snprintf(path, sizeof path, "/sys/devices/system/cpu/cpu%zu/topology/thread_siblings_list",
             cpu);
    return read_first_line(path, line, sizeof line) ? strtoul(line, NULL, 10) : cpu;
}

/* CPUs are dealt out core by core, so that two slots do not share one core's threads. */
void platform_pin(uint32_t slot, uint32_t slots, uint32_t cpus) {
    cpu_set_t set;
    size_t order[CPU_SETSIZE]; /* core * CPU_SETSIZE + cpu, rising */
    size_t count = 0;
    if (sched_getaffinity(0, sizeof set, &set) != 0) {
        return;
    }
    for (size_t cpu = 0; cpu < CPU_SETSIZE; cpu++) {
        if (CPU_ISSET(cpu, &set)) {
            const size_t key = core_of(cpu) * CPU_SETSIZE + cpu;
            size_t place = count++;
            for (; place > 0 && order[place - 1] > key; place--) {
                order[place] = order[place - 1];
            }
            order[place] = key;
        }
    }
    CPU_ZERO(&set);
    for (size_t i = 0; i < cpus && count > 0; i++) {
        CPU_SET(order[(slot * MAX(count / slots, 1) + i) % count] % CPU_SETSIZE, &set);
    }
    sched_setaffinity(0, sizeof set, &set);
}

void platform_adopt_orphans(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1L, 0L, 0L, 0L);
}

/* /proc/PID/stat reads "PID (NAME) STATE PARENT ...", and NAME may hold anything. */
static bool is_child(long pid) {
    char path[48];
    char stat[256] = {0};
    snprintf(path, sizeof path, "/proc/%ld/stat", pid);
    FILE *file = fopen(path, "r");
    if (!file) {
        return false;
    }
    const char *name_end = fread(stat, 1, sizeof stat - 4, file) > 0 ? strrchr(stat, ')') : NULL;
    fclose(file);
    return name_end && strtol(name_end + 3, NULL, 10) == getpid();
}

/* An unreaped child's id cannot pass to another process, so no stranger is hit. */
static bool kill_children(void) {
    DIR *processes = opendir("/proc");
    bool killed = false;
    if (!processes) {
        return false;
    }
    for (const struct dirent *entry = readdir(processes); entry; entry = readdir(processes)) {
        const long pid = strtol(entry->d_name, NULL, 10);
        if (pid > 1 && is_child(pid)) {
            kill((pid_t)-pid, SIGKILL);
            killed = kill((pid_t)pid, SIGKILL) == 0 || killed;
        }
    }
    closedir(processes);
    return killed;
}

bool platform_program(char *path, size_t size) {
    const ssize_t length = readlink("/proc/self/exe", path, size);
    if (length <= 0 || (size_t)length == size) {
        return false;
    }
    path[length] = '\0';
    return true;
}

#else

void platform_pin(uint32_t slot, uint32_t slots, uint32_t cpus) {
    (void)slot, (void)slots, (void)cpus;
}

void platform_adopt_orphans(void) {}

static bool kill_children(void) {
    return false;
}

bool platform_program(char *path, size_t size) {
    (void)path, (void)size;
    return false;
}

#endif

void platform_kill_descendants(void) {
    for (pid_t ended = 0; ended >= 0;) {
        ended = waitpid(-1, NULL, WNOHANG);
        if (ended == 0) {
            ended = kill_children() ? waitpid(-1, NULL, 0) : -1;
        }
    }
}
