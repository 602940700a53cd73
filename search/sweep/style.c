/* The weights were fitted to final scores on generated boards, by tools/spsa. */
#include "search/sweep/style.h"

/* Weights are in the order of SweepTerm:
 *   lone, far, remote, exposed; first, beside, above, square, first lone;
 *   move, spare gone, second gone, rough, loose, lost. */

const SweepStyle sweep_styles[SWEEP_STYLES] =
    {
        [STYLE_GATHER] =
            {
                .high = {{-7, -27, -9, -4, 5, 4, 20, -4, 5, 0, -1, -14, -12, -1, -2}},
                .low = {{-52, -11, -2, -10, 0, 4, 53, -16, 1, 10, 1, -27, -20, -36, -23}},
                .half_way = 22,
                .columns = 8,
                .overlap = 3,
                .slab = 8,
                .reach = 1,
                .sight = 144,
            },

        [STYLE_THIN] =
            {
                .high = {{-22, -34, -15, -17, 0, -1, 18, -1, 1, 0, 3, -32, -11, 0, 0}},
                .low = {{-34, -23, -8, -3, 1, 8, 53, -11, -1, 1, 12, -46, -24, -2, -1}},
                .half_way = 19,
                .columns = 8,
                .overlap = 3,
                .slab = 8,
                .reach = 1,
                .sight = 144,
            },

        [STYLE_LINK] =
            {
                .high = {{-10, 2, 1, -2, -6, 4, 2, -30, 5, 6, 11, -20, 3, -25, -25}},
                .low = {{-6, 2, 8, 3, -10, 18, 3, -42, -20, -4, 4, -55, -13, -25, -69}},
                .half_way = 16,
                .columns = 11,
                .overlap = 4,
                .slab = 16,
                .reach = 16,
                .sight = 4,
            },

        /* Set by reasoning: a block that the dominant color loses costs far more than any other. */
        [STYLE_JOIN] =
            {
                .high = {{[TERM_SPARE_GONE] = -2, [TERM_LOOSE] = -20, [TERM_LOST] = -20}},
                .low = {{[TERM_SPARE_GONE] = -2, [TERM_LOOSE] = -20, [TERM_LOST] = -20}},
                .half_way = 16,
                .columns = 24,
                .overlap = 12,
                .slab = 14,
                .reach = 28,
                .sight = 4,
            },
};
