#include "base/cgroup.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { CGROUP_PATH_BYTES = 1024 };

/* Reads the one or two numbers of a file. "max", -1 and whatever else is no number give 0. */
static void cgroup_read(const char *folder, const char *name, uint64_t numbers[2]) {
    char text[CGROUP_PATH_BYTES + 32];
    numbers[0] = numbers[1] = 0;
    snprintf(text, sizeof text, "%s/%s", folder, name);
    FILE *file = fopen(text, "r");
    if (file == NULL) {
        return;
    }
    if (fgets(text, sizeof text, file) != NULL && text[0] != '-') {
        char *rest = NULL;
        numbers[0] = strtoull(text, &rest, 10);
        numbers[1] = strtoull(rest, NULL, 10);
    }
    fclose(file);
}

static void cgroup_apply_folder(const char *folder, CgroupLimits *limits) {
    static const char *const memory_files[] = {"memory.max", "memory.high",
                                               "memory.limit_in_bytes"};
    uint64_t numbers[2];
    for (size_t i = 0; i < COUNT_OF(memory_files); i++) {
        cgroup_read(folder, memory_files[i], numbers);
        if (numbers[0] > 0) {
            limits->memory = MIN(limits->memory, numbers[0]);
        }
    }
    cgroup_read(folder, "cpu.max", numbers);
    if (numbers[0] == 0) {
        uint64_t period[2];
        cgroup_read(folder, "cpu.cfs_quota_us", numbers);
        cgroup_read(folder, "cpu.cfs_period_us", period);
        numbers[1] = period[0];
    }
    if (numbers[0] > 0 && numbers[1] > 0) {
        /* Rounded down: a group that outruns its quota is frozen, printing thread and all. */
        limits->cpus = MIN(limits->cpus, MAX(numbers[0] / numbers[1], 1));
        limits->pause = MAX(limits->pause, numbers[1] - MIN(numbers[0], numbers[1]));
    }
}

/* In a container the mount may be the group itself while `group` is the host's name for it, so a
 * folder that is missing does not end the walk. */
static void cgroup_apply_ancestors(const char *root, const char *controllers, const char *group,
                                   CgroupLimits *limits) {
    char folder[CGROUP_PATH_BYTES];
    const int length =
        snprintf(folder, sizeof folder, "%s/sys/fs/cgroup/%s%s", root, controllers, group);
    if (length < 0 || (size_t)length >= sizeof folder) {
        return;
    }
    char *below_mount = folder + (size_t)length - strlen(group);
    for (;;) {
        cgroup_apply_folder(folder, limits);
        char *slash = strrchr(below_mount, '/');
        if (slash == NULL) {
            return;
        }
        *slash = '\0';
    }
}

static bool cgroup_sets_limits(const char *controllers) {
    return controllers[0] == '\0' || strstr(controllers, "cpu") != NULL ||
           strstr(controllers, "memory") != NULL;
}

CgroupLimits cgroup_limits(const char *root) {
    CgroupLimits limits = {UINT64_MAX, UINT64_MAX, 0};
    char line[CGROUP_PATH_BYTES];
    snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *file = fopen(line, "r");
    if (file == NULL) {
        return limits;
    }
    /* Each line is ID:CONTROLLERS:GROUP, and version 2 names no controllers. */
    while (fgets(line, sizeof line, file) != NULL) {
        line[strcspn(line, "\n")] = '\0';
        char *controllers = strchr(line, ':');
        char *group = controllers != NULL ? strchr(++controllers, ':') : NULL;
        if (group != NULL) {
            *group++ = '\0';
            if (cgroup_sets_limits(controllers)) {
                cgroup_apply_ancestors(root, controllers, group, &limits);
            }
        }
    }
    fclose(file);
    return limits;
}
