/* Asks each system's headers for all that they have. It comes first in this folder's sources. */
#ifndef SAMEBOT_BASE_PLATFORM_SYSTEM_H
#define SAMEBOT_BASE_PLATFORM_SYSTEM_H

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#undef _XOPEN_SOURCE
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "base/platform.h"

#endif
