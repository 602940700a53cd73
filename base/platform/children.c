/* Confines child processes to CPUs, and kills their descendants. */
#include "base/platform/system.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <dirent.h>
#include <sched.h>
#include <sys/prctl.h>
#elif defined(__FreeBSD__)
#include <sys/procctl.h>
#endif

#include "base/numbers.h"

#ifdef __linux__

/* The lowest CPU that shares this one's physical core. */
static size_t core_of(size_t cpu) {
    char path[96];
    snprintf(path, sizeof path, "/sys/devices/system/cpu/cpu%zu/topology/thread_siblings_list",
             cpu);
    return (size_t)system_read_field(path, 0, cpu);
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
    snprintf(path, sizeof path, "/proc/%ld/stat", pid);
    return system_read_field(path, 1, 0) == (uint64_t)getpid();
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

#else

void platform_pin(uint32_t slot, uint32_t slots, uint32_t cpus) {
    (void)slot, (void)slots, (void)cpus;
}

void platform_adopt_orphans(void) {
#ifdef __FreeBSD__
    procctl(P_PID, getpid(), PROC_REAP_ACQUIRE, NULL);
#endif
}

static bool kill_children(void) {
#ifdef __FreeBSD__
    struct procctl_reaper_kill request = {.rk_sig = SIGKILL};
    return procctl(P_PID, getpid(), PROC_REAP_KILL, &request) == 0;
#else
    return false;
#endif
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
