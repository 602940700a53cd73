/* Disjoint sets of numbers, in an array of parents. */
#ifndef SAMEBOT_PUNTER_SETS_H
#define SAMEBOT_PUNTER_SETS_H

#include <stdint.h>

static inline void sets_reset(uint32_t *parents, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        parents[i] = i;
    }
}

/* The least member of its set. */
static inline uint32_t sets_find(uint32_t *parents, uint32_t member) {
    while (parents[member] != member) {
        parents[member] = parents[parents[member]];
        member = parents[member];
    }
    return member;
}

static inline void sets_join(uint32_t *parents, uint32_t first, uint32_t second) {
    const uint32_t a = sets_find(parents, first);
    const uint32_t b = sets_find(parents, second);
    parents[a > b ? a : b] = a > b ? b : a;
}

#endif
