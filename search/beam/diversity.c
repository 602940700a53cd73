#include "search/beam/diversity.h"

#include <string.h>

#include "base/numbers.h"

/* DIVERSITY_DOUBLING times the binary logarithm, piecewise linear, from the bits of an exact float.
 */
static int32_t diversity_log(uint32_t count) {
    const float number = (float)count;
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return (int32_t)(bits >> 19);
}

/* Writes the tallies' indexes for the columns of one word of the planes. */
static inline uint32_t diversity_slots(const Diversity *diversity, const Shape *shape,
                                       const uint64_t *board, uint32_t word, uint32_t slots[4]) {
    const uint64_t *planes = board + word;
    const uint64_t low = planes[0];
    const uint64_t middle = planes[shape->words];
    const uint64_t high = planes[(size_t)2 * shape->words];
    const uint64_t lane = UINT64_MAX >> (64 - shape->lane_bits);
    uint32_t count = 0;
    for (uint32_t bit = 0; bit < 64; bit += shape->lane_bits) {
        const uint64_t column = (low >> bit & lane) + (middle >> bit & lane) * 0x10001 +
                                (high >> bit & lane) * UINT64_C(0x300000005);
        const uint64_t placed = column + ((uint64_t)(word * 64 + bit) << 51);
        slots[count++] = (uint32_t)(placed * UINT64_C(0x9E3779B97F4A7C15) >> diversity->shift);
    }
    return count;
}

void diversity_count(Diversity *diversity, BeamTree *tree, Scan *scan, uint32_t first,
                     uint32_t count) {
    const uint32_t samples = MIN(count, DIVERSITY_MOST_SAMPLES);
    const Shape *shape = &scan->shape;
    int bits = 9;
    while (bits < DIVERSITY_MOST_BITS && UINT32_C(1) << bits < (samples + 32) * shape->words * 4) {
        bits++;
    }
    diversity->shift = 64 - bits;
    diversity->whole = diversity_log(samples);
    memset(diversity->tallies, 0, sizeof *diversity->tallies << bits);
    for (uint64_t i = 0; i < samples; i++) {
        const uint64_t *board = tree_board(tree, scan, first + (uint32_t)(i * count / samples));
        for (uint32_t word = 0; word < shape->words; word++) {
            uint32_t slots[4];
            for (uint32_t left = diversity_slots(diversity, shape, board, word, slots); left > 0;
                 left--) {
                diversity->tallies[slots[left - 1]]++;
            }
        }
    }
}

int32_t diversity_measure(const Diversity *diversity, const Shape *shape, const uint64_t *board) {
    int32_t sum = 0;
    for (uint32_t word = 0; word < shape->words; word++) {
        uint32_t slots[4];
        for (uint32_t left = diversity_slots(diversity, shape, board, word, slots); left > 0;
             left--) {
            sum += diversity_log(MAX(diversity->tallies[slots[left - 1]], 1U)) - diversity->whole;
        }
    }
    return sum;
}
