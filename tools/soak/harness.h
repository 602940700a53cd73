/* Runs the bot as a strict contest would: its input left open, a clock started before it. */
#ifndef SAMEBOT_TOOLS_SOAK_HARNESS_H
#define SAMEBOT_TOOLS_SOAK_HARNESS_H

#include "tools/soak/trial.h"

typedef struct {
    int64_t started, ended; /* the system clock before the fork, and after the exit */
    int status;             /* as wait gives it */
    uint64_t peak_bytes;
    Text output; /* from the start of the last line */
} Observation;

/* A bot that is still there several seconds past its deadline is killed. */
bool harness_run(const char *bot, const Trial *trial, Observation *seen, Error *error);

#endif
