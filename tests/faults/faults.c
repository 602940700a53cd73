#include "tests/faults/faults.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

static struct { _Atomic long calls, first, last; } plans[FAULT_KINDS];

void faults_plan(FaultKind kind, long first, long last) {
    plans[kind].calls = 0;
    plans[kind].first = first;
    plans[kind].last = last;
}

bool faults_have_struck(FaultKind kind) {
    return plans[kind].calls >= plans[kind].first;
}

__attribute__((constructor)) static void plan_from_environment(void) {
    const char *const texts[FAULT_KINDS] = {getenv("FAIL_ALLOCATIONS"), getenv("FAIL_THREADS")};
    for (int kind = 0; kind < FAULT_KINDS; kind++) {
        if (texts[kind] != NULL) {
            char *rest = NULL;
            const long first = strtol(texts[kind], &rest, 10);
            faults_plan((FaultKind)kind, first, strtol(rest, NULL, 10));
        }
    }
}

static bool strikes(FaultKind kind) {
    const long call = ++plans[kind].calls;
    const bool fails = call >= plans[kind].first && call <= plans[kind].last;
    if (fails) {
        errno = ENOMEM;
    }
    return fails;
}

/* The linker sends calls of NAME to __wrap_NAME, and calls of __real_NAME to the original. */
#define WRAP(kind, type, name, failure, parameters, arguments)                                     \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters {                                                                \
        return strikes(kind) ? (failure) : __real_##name arguments;                                \
    }

/* clang-format off */
WRAP(FAULT_ALLOCATION, void *, malloc, NULL, (size_t bytes), (bytes))
WRAP(FAULT_ALLOCATION, void *, calloc, NULL, (size_t count, size_t size), (count, size))
WRAP(FAULT_ALLOCATION, void *, realloc, NULL, (void *old, size_t bytes), (old, bytes))
WRAP(FAULT_ALLOCATION, void *, aligned_alloc, NULL, (size_t unit, size_t bytes), (unit, bytes))
WRAP(FAULT_ALLOCATION, void *, platform_map, NULL, (size_t bytes), (bytes))
WRAP(FAULT_THREAD, int, pthread_create, EAGAIN,
     (pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *), void *argument),
     (thread, attributes, run, argument))
/* clang-format on */
