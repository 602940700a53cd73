/* The weights were fitted to final scores on generated boards, by tools/spsa. */
#include "search/sweep/style.h"

/* Weights are in the order of SweepTerm:
 *   lone, far, remote, exposed; beside, above, square;
 *   spare gone, second gone, rough, loose, lost. */

const SweepStyle sweep_styles[SWEEP_STYLES] =
    {
        [STYLE_GATHER] =
            {
                .high = {{-7, -27, -9, -4, 4, 20, -4, -1, -14, -12, -1, -2}},
                .low = {{-52, -11, -2, -10, 4, 53, -16, 1, -27, -20, -36, -23}},
                .half_way = 22,
                .columns = 8,
                .overlap = 3,
                .slab = 8,
                .reach = 1,
                .sight = 144,
            },

        [STYLE_THIN] =
            {
                .high = {{-22, -34, -15, -17, -1, 18, -1, 3, -32, -11, 0, 0}},
                .low = {{-34, -23, -8, -3, 8, 53, -11, 12, -46, -24, -2, -1}},
                .half_way = 19,
                .columns = 8,
                .overlap = 3,
                .slab = 8,
                .reach = 1,
                .sight = 144,
            },

        [STYLE_LINK] =
            {
                .high = {{-10, 2, 1, -2, 4, 2, -30, 11, -20, 3, -25, -25}},
                .low = {{-6, 2, 8, 3, 18, 3, -42, 4, -55, -13, -25, -69}},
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
