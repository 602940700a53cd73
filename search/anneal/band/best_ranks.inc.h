/* Finds the best of a layer's ranks without sorting them. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_BEST_RANKS_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_BEST_RANKS_INC_H

#include "search/anneal/band/batch.inc.h"

enum {
    RANKS_LANES = 2 * VEC_WORDS,
    RANKS_HALVINGS = 6,
    RANKS_FAVOR = 1 << 30, /* is added to the incumbent's rank, which puts it above all others */
};

typedef int32_t Ranks __attribute__((vector_size(8 * VEC_WORDS), aligned(4), may_alias));

VEC_INLINE uint32_t ranks_count(const int32_t *ranks, size_t count, int32_t floor) {
    Ranks sums = {0};
    for (size_t i = 0; i < count; i += RANKS_LANES) {
        sums -= *(const Ranks *)(ranks + i) > floor;
    }
    const uint64_t halves = vec_sum_words((Vec)sums);
    return (uint32_t)(halves + (halves >> 32));
}

/* Without the favor. */
VEC_INLINE int32_t ranks_best(const int32_t *ranks, size_t count) {
    Ranks bests = {0};
    for (size_t i = 0; i < count; i += RANKS_LANES) {
        const Ranks plain = *(const Ranks *)(ranks + i) & ~RANKS_FAVOR;
        bests ^= (bests ^ plain) & (plain > bests);
    }
    int32_t best = 0;
    for (uint32_t lane = 0; lane < RANKS_LANES; lane++) {
        best = MAX(best, bests[lane]);
    }
    return best;
}

/* Raises a floor until exactly `most` are above it. Ranks that tie for the last place are lowered.
 */
VEC_APART int32_t ranks_floor_exactly(int32_t *ranks, size_t count, int32_t floor, uint32_t most) {
    for (int32_t bar = INT32_MAX; bar - floor > 1;) {
        const int32_t middle = floor + (bar - floor) / 2;
        *(ranks_count(ranks, count, middle) >= most ? &floor : &bar) = middle;
    }
    for (uint32_t above = ranks_count(ranks, count, floor); above > most;) {
        const bool is_last = ranks[--count] == floor + 1;
        ranks[count] -= is_last;
        above -= is_last;
    }
    return floor;
}

/* A floor above which are about the best `width` of the ranks, and never more than BAND_MAX_WIDTH
 * or twice as many. None of those is more than `threshold` behind the best, but for the incumbent.
 * `ranks` has room for RANKS_LANES more. */
VEC_APART int32_t ranks_floor(int32_t *ranks, size_t count, int32_t threshold, uint32_t width) {
    const uint32_t most = MIN(2 * width, BAND_MAX_WIDTH);
    *(Ranks *)(ranks + count) = (Ranks){0};
    int32_t floor = ranks_best(ranks, count) - threshold;
    uint32_t above = (uint32_t)count; /* or fewer */
    for (int32_t halvings = 1; count > width && halvings <= RANKS_HALVINGS; halvings++) {
        const int32_t step = threshold >> halvings;
        const uint32_t higher = ranks_count(ranks, count, floor + step);
        const uint32_t is_enough = 0 - (uint32_t)(higher >= width);
        floor += step & (int32_t)is_enough;
        above ^= (above ^ higher) & is_enough;
    }
    return above > most && ranks_count(ranks, count, floor) > most
               ? ranks_floor_exactly(ranks, count, floor, most)
               : floor;
}

#endif
