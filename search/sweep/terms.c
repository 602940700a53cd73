#include "search/sweep/terms.h"

#include <string.h>

/* Added to each block's value, so that sums can be unsigned. */
enum { TERMS_BIAS = 128 };

void terms_prepare(TermLanes *lanes, const SweepWeights *weights, uint8_t first, uint8_t second,
                   uint32_t rows) {
    for (size_t term = 0; term < BLOCK_TERMS; term++) {
        memset(lanes->weights[term], (uint8_t)weights->of[term], SWEEP_LANES);
    }
    memset(lanes->first, first, SWEEP_LANES);
    memset(lanes->second, second, SWEEP_LANES);
    memset(lanes->counted, 0, sizeof lanes->counted);
    memset(lanes->counted, UINT8_MAX, rows);
}

static inline uint8_t terms_same(uint8_t a, uint8_t b) {
    return a == b ? UINT8_MAX : 0;
}

/* Masks stand in for branches, so that compilers make vector code of the caller's loop. */
static inline uint8_t terms_block(const TermLanes *lanes, size_t lane, const uint8_t *left,
                                  const uint8_t *block, const uint8_t *right) {
    const uint8_t(*weights)[SWEEP_LANES] = lanes->weights;
    const uint8_t color = *block;
    const uint8_t above = terms_same(color, block[1]);
    const uint8_t beside = terms_same(color, *right);
    const uint8_t across = terms_same(color, right[1]);
    const uint8_t paired = above | beside | terms_same(color, *left) | terms_same(color, block[-1]);
    const uint8_t near = paired | across | terms_same(color, right[-1]) |
                         terms_same(color, left[1]) | terms_same(color, left[-1]) |
                         terms_same(color, block[2]) | terms_same(color, block[-2]);
    const uint8_t in_reach = near | terms_same(color, right[2]) | terms_same(color, right[-2]) |
                             terms_same(color, left[2]) | terms_same(color, left[-2]);
    const uint8_t left_open = terms_same(*left, 0);
    const uint8_t right_open = terms_same(*right, 0);
    const uint8_t as_spare =
        (uint8_t)((~paired & weights[TERM_LONE][lane]) + (~near & weights[TERM_FAR][lane]) +
                  (~in_reach & weights[TERM_REMOTE][lane]) +
                  (left_open & weights[TERM_EXPOSED][lane]) +
                  (right_open & weights[TERM_EXPOSED][lane]));
    const uint8_t as_first =
        (uint8_t)((beside & weights[TERM_BESIDE][lane]) + (above & weights[TERM_ABOVE][lane]) +
                  (above & beside & across & weights[TERM_SQUARE][lane]));
    const uint8_t first = terms_same(color, lanes->first[lane]);
    const uint8_t ignored = terms_same(color, 0) | terms_same(color, lanes->second[lane]);
    return (uint8_t)(((first & as_first) | (~first & as_spare)) & ~ignored);
}

int32_t terms_of_column(const TermLanes *lanes, const uint8_t *left, const uint8_t *column,
                        const uint8_t *right, uint32_t height) {
    uint16_t sums[SWEEP_LANES] = {0};
    size_t low = 0;
    for (; low < height; low += SWEEP_LANES) {
        for (size_t lane = 0; lane < SWEEP_LANES; lane++) {
            const size_t y = low + lane;
            const uint8_t value = terms_block(lanes, lane, left + y, column + y, right + y);
            sums[lane] += (uint8_t)((value & lanes->counted[y]) + TERMS_BIAS);
        }
    }
    uint16_t total = 0;
    for (size_t lane = 0; lane < SWEEP_LANES; lane++) {
        total += sums[lane];
    }
    return total - TERMS_BIAS * (int32_t)low;
}
