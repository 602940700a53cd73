#include "base/platform/system.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/platform/cgroup.h"

enum { CGROUP_PATH_BYTES = 1024 };

/* A field of one of the folder's files. It is 0 for "max" and -1, which set no limit. */
static uint64_t cgroup_read(const char *folder, const char *name, int index) {
    char path[CGROUP_PATH_BYTES + 32];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return system_read_field(path, index, 0);
}

static void cgroup_apply_folder(const char *folder, CgroupLimits *limits) {
    static const char *const memory_files[] = {"memory.max", "memory.high",
                                               "memory.limit_in_bytes"};
    for (size_t i = 0; i < COUNT_OF(memory_files); i++) {
        const uint64_t bytes = cgroup_read(folder, memory_files[i], 0);
        limits->memory = bytes > 0 ? MIN(limits->memory, bytes) : limits->memory;
    }
    uint64_t quota = cgroup_read(folder, "cpu.max", 0);
    const uint64_t period =
        quota > 0 ? cgroup_read(folder, "cpu.max", 1) : cgroup_read(folder, "cpu.cfs_period_us", 0);
    quota = quota > 0 ? quota : cgroup_read(folder, "cpu.cfs_quota_us", 0);
    if (quota > 0 && period > 0) {
        /* Rounded down: a group that outruns its quota is frozen, printing thread and all. */
        limits->cpus = MIN(limits->cpus, MAX(quota / period, 1));
        limits->freeze = MAX(limits->freeze, period - MIN(quota, period));
    }
}

/* A container may have its own group mounted as the root, while `group` is the host's name for it.
 * So leading names are dropped until the folder exists. */
static void cgroup_apply_ancestors(const char *root, const char *mount, const char *group,
                                   CgroupLimits *limits) {
    char folder[CGROUP_PATH_BYTES];
    for (;; group += 1 + strcspn(group + 1, "/")) {
        const int length =
            snprintf(folder, sizeof folder, "%s/sys/fs/cgroup/%s%s", root, mount, group);
        if (length < 0 || (size_t)length >= sizeof folder) {
            return;
        }
        if (*group == '\0' || access(folder, F_OK) == 0) {
            break;
        }
    }
    const char *below_mount = folder + strlen(folder) - strlen(group);
    for (char *end = folder + strlen(folder); end != NULL; end = strrchr(below_mount, '/')) {
        *end = '\0';
        cgroup_apply_folder(folder, limits);
    }
}

/* Version 1 mounts a hierarchy under its controllers' names, not always in the kernel's order, and
 * links each single name to it. Version 2 names no controllers. */
static void cgroup_apply_line(const char *root, const char *controllers, const char *group,
                              CgroupLimits *limits) {
    const char *single = strstr(controllers, "memory") != NULL ? "memory" : "cpu";
    const bool sets_limits = strstr(controllers, single) != NULL;
    if (sets_limits || *controllers == '\0') {
        cgroup_apply_ancestors(root, controllers, group, limits);
    }
    if (sets_limits && strchr(controllers, ',') != NULL) {
        cgroup_apply_ancestors(root, single, group, limits);
    }
}

CgroupLimits cgroup_limits(const char *root) {
    CgroupLimits limits = {UINT64_MAX, UINT64_MAX, 0};
    char line[CGROUP_PATH_BYTES];
    snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *file = fopen(line, "r");
    if (file == NULL) {
        return limits;
    }
    /* Each line is ID:CONTROLLERS:GROUP (cgroups(7)). */
    while (fgets(line, sizeof line, file) != NULL) {
        line[strcspn(line, "\n")] = '\0';
        char *controllers = strchr(line, ':');
        char *group = controllers != NULL ? strchr(++controllers, ':') : NULL;
        if (group != NULL) {
            *group++ = '\0';
            cgroup_apply_line(root, controllers, group, &limits);
        }
    }
    fclose(file);
    return limits;
}
