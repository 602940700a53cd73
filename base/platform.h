/* All that differs between Linux, macOS and FreeBSD; base/platform/ has a file for each kind.
 *
 * The program also assumes that:
 * - a pipe that is ready for writing takes PIPE_BUF bytes without blocking, which poll(2) does not
 *   promise but a test checks;
 * - a FIFO opens at once with O_NONBLOCK (fifo(7));
 * - RLIMIT_DATA may limit mmap too, and RLIMIT_STACK may set the default thread stack. */
#ifndef SAMEBOT_BASE_PLATFORM_H
#define SAMEBOT_BASE_PLATFORM_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Nanoseconds on a monotonic clock that stands still while the machine is suspended. */
int64_t platform_time(void);

/* Nanoseconds of CPU time until `ulimit -t` stops this process; INT64_MAX with no limit. */
int64_t platform_cpu_time_left(void);

/* A condition variable whose waits ignore changes of the date. A wait may end early. */
bool platform_cond_init(pthread_cond_t *cond);
void platform_cond_wait(pthread_cond_t *cond, pthread_mutex_t *mutex, int64_t nanoseconds);

typedef enum { TO_READ, TO_WRITE } Direction;

/* Waits until a read or write would not block. Returns false on a signal or when the time is up. A
 * negative time has no limit. */
bool platform_await(int descriptor, Direction direction, int milliseconds);
bool platform_reader_has_gone(int descriptor);

/* The CPUs that this process may really use, by its affinity mask and its cgroup's quota. */
uint32_t platform_cpus(void);

/* Nanoseconds for which a quota of under one CPU can freeze this process. */
int64_t platform_longest_freeze(void);

/* The bytes that this process can safely fill, by the machine, its rlimits and its cgroup. */
uint64_t platform_memory(void);

/* Nanoseconds since the fork, which includes the time of a launcher that exec'ed this program. It
 * can be 10 ms too high, and is 0 where the system does not tell. */
int64_t platform_process_age(void);

/* The bytes resident now; the peak so far where the system does not tell. */
uint64_t platform_resident(void);
uint64_t platform_peak_bytes(long maxrss); /* getrusage(2) counts bytes on macOS, else KiB */

/* Keeps malloc from reserving address space for each thread and from hoarding freed blocks. */
void platform_tame_malloc(void);

/* Lets a pipe hold a long answer, so that its writer need not wait for the reader. */
void platform_widen_pipe(int descriptor);

/* Zeroed memory, aligned to 64 bytes, that goes straight back to the system. NULL on failure. */
void *platform_map(size_t bytes);
void platform_unmap(void *memory, size_t bytes);

/* Confines this process and its future children to `cpus` CPUs. If there are enough CPUs, no two of
 * the `slots` share one. Does nothing where the system cannot. */
void platform_pin(uint32_t slot, uint32_t slots, uint32_t cpus);

/* Makes this process the parent of every descendant whose own parent ends. macOS cannot. */
void platform_adopt_orphans(void);

/* Kills and reaps this process's children, and theirs as it adopts them. */
void platform_kill_descendants(void);

/* The running program's own path; false where the system does not tell. */
bool platform_program(char *path, size_t size);

#endif
