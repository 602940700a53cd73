/* Allocations and threads that fail on demand, for programs linked as tools/make/faults.mk does. */
#ifndef SAMEBOT_TESTS_FAULTS_FAULTS_H
#define SAMEBOT_TESTS_FAULTS_FAULTS_H

#include <stdbool.h>

typedef enum { FAULT_ALLOCATION, FAULT_THREAD, FAULT_KINDS } FaultKind;

/* Of the calls from now on, counted from 1, those from `first` to `last` fail. A whole program
 * takes "FIRST LAST" from FAIL_ALLOCATIONS and FAIL_THREADS in its environment. */
void faults_plan(FaultKind kind, long first, long last);

bool faults_have_struck(FaultKind kind);

#endif
