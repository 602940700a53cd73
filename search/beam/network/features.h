/* The learned evaluation of a kernel's children: their features are counted (patterns.inc.h,
 * lookahead.inc.h and color_counts.h), and a network weighs them. Every backend gives the same
 * values.
 */
#ifndef SAMEBOT_SEARCH_BEAM_NETWORK_FEATURES_H
#define SAMEBOT_SEARCH_BEAM_NETWORK_FEATURES_H

#include "search/beam/network/network.h"
#include "search/beam/packed/kernel.h"
#include "search/plan.h"

enum { LOOKAHEADS = 7 }; /* see lookahead.inc.h */

struct Features {
    Inputs inputs[KERNEL_BATCH];
    /* The lookaheads of the parent and of a child. */
    _Alignas(32)
        uint64_t boards[2 * (KERNEL_MARGIN + LOOKAHEADS * KERNEL_MAX_PLANES * KERNEL_MAX_WORDS)];
    _Alignas(32) uint64_t masks[KERNEL_MAX_WORDS * NETWORK_PATTERNS]; /* too many for a stack */

    /* The parent's pattern counts in the words before each, the colors that they assume, and the
     * scan's `lists` when they were counted. */
    uint16_t patterns_before[KERNEL_MAX_WORDS + 1][NETWORK_PATTERNS];
    uint32_t pattern_roles;
    uint64_t lists;

    const Network *network;
    NetworkRows rows;                       /* on the portable backend */
    uint8_t priority[FIELD_MAX_COLORS + 1]; /* colors get their roles by count times this */
};

/* Follows scan_init. `features` is aligned as its type asks. */
void features_init(Features *features, const Scan *scan, const Network *network, Plan plan);

#endif
