/* Turns on each system's extensions to POSIX. This folder's sources include it first. */
#ifndef SAMEBOT_BASE_PLATFORM_SYSTEM_H
#define SAMEBOT_BASE_PLATFORM_SYSTEM_H

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#undef _XOPEN_SOURCE
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "base/platform.h"

/* A number in a one-line file, or `otherwise` if there is none. Fields are parted by spaces and
 * count from 0. In a line that has a (name), they count from the one after it. */
uint64_t system_read_field(const char *path, int index, uint64_t otherwise);

#endif
