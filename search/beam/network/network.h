/* The learned evaluation's arithmetic: a small network in integers, so that every machine agrees.
 */
#ifndef SAMEBOT_SEARCH_BEAM_NETWORK_NETWORK_H
#define SAMEBOT_SEARCH_BEAM_NETWORK_NETWORK_H

#include <stdint.h>

enum {
    NETWORK_PATTERNS = 84, /* counts of cells, from patterns.inc.h and lookahead.inc.h */
    NETWORK_TOTALS = 12,   /* functions of the color counts, from color_counts.h */
    NETWORK_INPUTS = NETWORK_PATTERNS + NETWORK_TOTALS,
    NETWORK_FIRST = 48,
    NETWORK_SECOND = 16,

    /* Weights have 12 bits of fraction, hidden units 8 and the output 12. */
    NETWORK_WEIGHT_BITS = 12,
    NETWORK_UNIT_BITS = 8,
};

/* Weights lie in pairs of inputs, [input / 2][unit][input % 2], as a multiply-add takes them. */
typedef struct {
    _Alignas(32) int16_t first[NETWORK_INPUTS * NETWORK_FIRST];
    int16_t second[NETWORK_FIRST * NETWORK_SECOND];
    int16_t last[NETWORK_SECOND];
    int32_t first_bias[NETWORK_FIRST];
    int32_t second_bias[NETWORK_SECOND];
    int32_t last_bias;
} Network;

typedef struct {
    _Alignas(32) int16_t values[NETWORK_INPUTS];
} Inputs;

/* The same weights a row to a unit, in which order a compiler finds the multiply-adds by itself. */
typedef struct {
    _Alignas(32) int16_t first[NETWORK_FIRST * NETWORK_INPUTS];
    int16_t second[NETWORK_SECOND * NETWORK_FIRST];
} NetworkRows;

void network_make_rows(const Network *network, NetworkRows *rows);

/* Sums wrap around at 32 bits and units saturate at 16, in both. */
void network_run_portable(const Network *network, const NetworkRows *rows, const Inputs *inputs,
                          uint32_t count, int32_t *outputs);
void network_run_simd(const Network *network, const Inputs *inputs, uint32_t count,
                      int32_t *outputs);

#endif
