/* How far blocks lie from their own color's centroid. */
#ifndef SAMEBOT_STEPS_SPREAD_H
#define SAMEBOT_STEPS_SPREAD_H

#include "field.h"

enum { SPREAD_UNIT = 1 << 20 };

/* Euclidean distances in 1 / SPREAD_UNIT of a cell, the same on every machine. */
typedef struct {
    int64_t mean, max;
} Spread;

Spread spread_of_colors(const Field *field); /* 0 on an empty board */

#endif
