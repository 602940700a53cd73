/* Where a punter's options do most. */
#ifndef SAMEBOT_PUNTER_STYLES_OPTIONS_H
#define SAMEBOT_PUNTER_STYLES_OPTIONS_H

#include "punter/styles/network.h"
#include "punter/styles/style.h"

typedef struct {
    uint32_t river; /* the first to take; MAP_NONE if nothing gains */
    double gain;    /* for each move of the way */
} Bridge;

/* The shortest way from a tree, over free rivers and options, that gains most for each of its
 * moves. */
Bridge options_best_bridge(const Turn *turn, const Network *network);

#endif
