/* Everything that is asked of Linux beyond POSIX, each with a fallback for other systems.
 *
 * Only Linux is tested. The program also assumes that:
 * - the monotonic clock stands still while the machine is suspended (clock_gettime(2));
 * - a pipe whose reader has gone polls as POLLERR (poll(2)), and one that polls as writable takes
 *   PIPE_BUF bytes without blocking, which poll(2) does not promise but a test checks;
 * - a FIFO opens at once with O_NONBLOCK (fifo(7));
 * - ru_maxrss survives exec, so the resident size comes from /proc (getrusage(2));
 * - RLIMIT_DATA limits mmap too, and RLIMIT_STACK sets the default thread stack;
 * - /proc/self/cgroup names no controllers for version 2, its paths are relative to the mount
 *   (cgroups(7)), and `max` or -1 there means no quota. */
#ifndef SAMEBOT_BASE_PLATFORM_H
#define SAMEBOT_BASE_PLATFORM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The CPUs that this process may really use, by its affinity mask and its cgroup's quota. */
uint32_t platform_cpus(void);

/* The bytes that this process can safely fill, by the machine, its rlimits and its cgroup. */
uint64_t platform_memory(void);

/* Nanoseconds since the fork, so with the time of a launcher that exec'ed this program. It can be
 * 10 ms too high, and is 0 where the system does not tell. */
int64_t platform_process_age(void);

/* The bytes resident now; the peak so far where the system does not tell. */
uint64_t platform_resident(void);

/* Keeps malloc from reserving address space for each thread and from hoarding freed blocks. */
void platform_tame_malloc(void);

/* Lets a pipe hold a long answer, so that its writer need not wait for the reader. */
void platform_widen_pipe(int descriptor);

/* Zeroed memory, aligned to 64 bytes, that goes straight back to the system. NULL on failure. */
void *platform_map(size_t bytes);
void platform_unmap(void *memory, size_t bytes);

/* Confines this process and its future children to `cpus` CPUs that no other of the `slots` gets,
 * if there are enough. Does nothing where the system cannot. */
void platform_pin(uint32_t slot, uint32_t slots, uint32_t cpus);

/* Makes this process the parent of every descendant whose own parent ends. */
void platform_adopt_orphans(void);

/* Kills and reaps this process's children, and theirs as it adopts them. */
void platform_kill_descendants(void);

/* The running program's own path; false where the system does not tell. */
bool platform_program(char *path, size_t size);

#endif
