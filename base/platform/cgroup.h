/* The CPU and memory limits of this process's control groups, version 1 or 2. */
#ifndef SAMEBOT_BASE_PLATFORM_CGROUP_H
#define SAMEBOT_BASE_PLATFORM_CGROUP_H

#include <stdint.h>

typedef struct {
    uint64_t cpus;   /* the quota in whole CPUs, at least 1; UINT64_MAX for none */
    uint64_t memory; /* bytes; UINT64_MAX for none */
    uint64_t freeze; /* microseconds for which a quota of under one CPU can freeze the group */
} CgroupLimits;

/* The tightest limits of the group and its ancestors. `root` goes before /proc and /sys. Only tests
 * give one that is not empty. Files that are missing or unreadable set no limit. */
CgroupLimits cgroup_limits(const char *root);

#endif
