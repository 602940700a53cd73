/* The numbers that are being fitted: parameters of the search, their shifts, and the sweep's
 * styles. */
#ifndef SAMEBOT_TOOLS_SPSA_KNOBS_H
#define SAMEBOT_TOOLS_SPSA_KNOBS_H

#include "base/rng.h"
#include "search/sweep/style.h"
#include "search/traits.h"

enum { KNOBS_MOST = 1024, KNOB_NAME_BYTES = 40 };

/* All that a knob can change. */
typedef struct {
    Parameters parameters;
    Parameters shifts[TRAITS];
    SweepStyle styles[SWEEP_STYLES];
} Tuning;

typedef struct {
    char name[KNOB_NAME_BYTES];
    size_t offset; /* of its int32_t in a Tuning */
    int32_t least, most;
    double value;
    double delta; /* how far it is tried either way; 0 if it is held */
    double usual_delta;
} Knob;

typedef struct {
    Knob all[KNOBS_MOST];
    uint32_t count;
} Knobs;

/* Lists every knob, held at its built-in value. */
void knobs_init(Knobs *knobs);

/* Reads PATTERN[=VALUE][:DELTA] for the knobs whose names match, as in a shell. A bare pattern
 * gives them their usual deltas. False if none matches. */
bool knobs_choose(Knobs *knobs, const char *word);

/* Moves each knob by `sign` times its delta in its direction, which is 1 or -1. The values are
 * rounded at random. */
Tuning knobs_try(const Knobs *knobs, const int8_t *directions, int32_t sign, Rng rng);

/* Prints NAME=VALUE for the knobs that are being fitted, on one line. */
void knobs_print(const Knobs *knobs);

#endif
