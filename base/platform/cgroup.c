#include "base/platform/cgroup.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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
