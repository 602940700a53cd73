/* One run of the soak: a board and a command line, both drawn from a seed. */
#ifndef SAMEBOT_TOOLS_SOAK_TRIAL_H
#define SAMEBOT_TOOLS_SOAK_TRIAL_H

#include "formats/board/board.h"

typedef struct {
    Board board;
    const char *pattern;
    Rules rules;
    int64_t deadline; /* nanoseconds */
    uint32_t memory_mib;
    bool is_busy;       /* beside a busy loop on every CPU */
    bool must_use_time; /* `auto` on an idle machine, with its JSON to tell of a proof */
    Text options;       /* split by spaces */
    Text input;
} Trial;

bool trial_draw(Trial *trial, uint64_t seed, uint64_t number); /* false when memory runs out */
void trial_free(Trial *trial);

#endif
