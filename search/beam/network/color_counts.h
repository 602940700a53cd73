/* What the evaluation takes from the color counts alone. */
#ifndef SAMEBOT_SEARCH_BEAM_NETWORK_COLOR_COUNTS_H
#define SAMEBOT_SEARCH_BEAM_NETWORK_COLOR_COUNTS_H

#include "base/numbers.h"
#include "search/beam/network/features.h"

/* A good game takes the saved color in one group, and much of the second in another. */
typedef struct {
    uint32_t saved, second;
} Roles;

static inline uint32_t roles_key(Roles roles) {
    return roles.saved << 8 | roles.second;
}

/* Assigns the roles for the parent less the child's group, and fills in the network's totals. */
static inline Roles color_counts_take(const Features *features, const Scan *scan, Child *child,
                                      int16_t totals[NETWORK_TOTALS]) {
    uint32_t top[4] = {0}; /* weighted count, then color */
    uint32_t blocks = 0;
    uint32_t squares = 0;
    uint64_t by_count = 0; /* a byte each for the number of colors with 0 to 6 blocks, and more */
    for (uint32_t color = 1; color <= scan->shape.colors; color++) {
        const uint32_t count = scan->counts[color] - (color == child->color ? child->size : 0);
        uint32_t key = count * features->priority[color] << 8 | color;
#pragma GCC unroll 4
        for (size_t place = 0; place < COUNT_OF(top); place++) {
            const uint32_t lower = MIN(key, top[place]);
            top[place] = MAX(key, top[place]);
            key = lower;
        }
        blocks += count;
        squares += count * count;
        by_count += UINT64_C(1) << 8 * MIN(count, 7);
    }
    uint32_t most[COUNT_OF(top)];
#pragma GCC unroll 4
    for (size_t place = 0; place < COUNT_OF(top); place++) {
        const uint32_t color = top[place] & 0xFF;
        most[place] = scan->counts[color] - (color == child->color ? child->size : 0);
        totals[place] = (int16_t)most[place];
    }
    /* Squares are divided by a count, so that every input grows in proportion to the board. */
    const uint64_t inverse = (UINT32_C(1) << 24) / (blocks + 32);
    totals[4] = (int16_t)blocks;
    totals[5] = (int16_t)(inverse * most[1] * most[1] >> 21);
    totals[6] = (int16_t)(inverse * (squares - most[0] * most[0] - most[1] * most[1]) >> 21);
    totals[7] = (int16_t)(scan->shape.colors - (by_count & 0xFF));
    totals[8] = (int16_t)(by_count >> 8 & 0xFF);
    totals[9] = (int16_t)(by_count >> 16 & 0xFF);
    totals[10] = (int16_t)(by_count >> 24 & 0xFF);
    totals[11] = (int16_t)((by_count >> 32 & 0xFF) + (by_count >> 40 & 0xFF));
    child->saved = (uint16_t)most[0];
    return (Roles){top[0] & 0xFF, top[1] & 0xFF};
}

#endif
