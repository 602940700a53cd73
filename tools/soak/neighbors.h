/* The processes beside the bot: a busy loop for each CPU, and a control that only sleeps. */
#ifndef SAMEBOT_TOOLS_SOAK_NEIGHBORS_H
#define SAMEBOT_TOOLS_SOAK_NEIGHBORS_H

#include <stdint.h>
#include <sys/types.h>

#include "base/error.h"

enum { NEIGHBORS_MOST_LOOPS = 256 };

typedef struct {
    pid_t control;
    int stalls; /* the pipe on which the control tells of oversleeping */
    pid_t loops[NEIGHBORS_MOST_LOOPS];
    uint32_t loop_count;
} Neighbors;

/* Each of them also ends by itself when this process has gone. */
bool neighbors_start_control(Neighbors *neighbors, Error *error);
bool neighbors_start_loops(Neighbors *neighbors, Error *error);
void neighbors_stop_loops(Neighbors *neighbors);
void neighbors_stop_control(Neighbors *neighbors);

/* The longest that the control overslept between two clock readings. Earlier ones are dropped. */
int64_t neighbors_longest_stall(Neighbors *neighbors, int64_t from, int64_t to);

#endif
