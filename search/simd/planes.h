/* Packed boards keep their colors as bit planes: plane p has bit p of each cell's color. */
#ifndef SAMEBOT_SEARCH_SIMD_PLANES_H
#define SAMEBOT_SEARCH_SIMD_PLANES_H

#include <stdint.h>

/* Up to seven colors take the least number, for which the kernels have code of their own. */
enum { KERNEL_MIN_PLANES = 3, KERNEL_MAX_PLANES = 8 };

static inline uint32_t planes_for(uint32_t colors) {
    uint32_t planes = KERNEL_MIN_PLANES;
    while (colors >> planes != 0) {
        planes++;
    }
    return planes;
}

/* A statement that does `action` for each plane `p`. The first three are written out, so that their
 * variables can stay in registers. Unrolling the whole loop would make the build several times
 * slower wherever the count is not a constant. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `p` is the name of a variable */
#define EACH_PLANE(p, count, action)                                                               \
    do {                                                                                           \
        UNROLLED for (uint32_t p = 0; p < KERNEL_MIN_PLANES; p++) {                                \
            action;                                                                                \
        }                                                                                          \
        for (uint32_t p = KERNEL_MIN_PLANES; p < (count); p++) {                                   \
            action;                                                                                \
        }                                                                                          \
    } while (0)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
