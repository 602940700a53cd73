/* The weights were fitted to final scores on generated boards: see docs/large-boards.md. */
#include "search/sweep/style.h"

/* Weights are in the order of SweepTerm:
 *   lone, far, remote, exposed, spire; first, beside, above, square, first lone, first spire;
 *   move, spare gone, second gone, rough, loose, lost. */

const SweepStyle sweep_styles[SWEEP_STYLES] =
    {
        [STYLE_GATHER] =
            {
                .high = {{-10, -30, -8, -5, -14, 6, 5, 18, -1, 4, 6, 0, -7, -14, -8, -1, -1}},
                .low = {{-49, -19, -3, -5, -11, 0, 3, 60, -13, 3, 1, 7, 3, -21, -17, -24, -17}},
                .half_way = 16,
                .columns = 8,
                .overlap = 3,
                .band = 12,
                .reach = 0,
                .sight = 144,
            },

        [STYLE_THIN] =
            {
                .high = {{-23, -29, -8, -9, -1, -1, -1, 13, -2, -4, 4, -1, -3, -27, -10, -1, -1}},
                .low = {{-50, -33, -5, -4, -4, 0, 3, 45, -8, 0, -3, 0, 13, -33, -22, 0, -1}},
                .half_way = 16,
                .columns = 8,
                .overlap = 3,
                .band = 12,
                .reach = 0,
                .sight = 144,
            },

        [STYLE_LINK] =
            {
                .high = {{-9, 1, 2, -2, -2, -9, 4, 12, -30, 3, -8, 7, 13, -24, -3, -26, -23}},
                .low = {{-5, -1, 5, -2, -10, -14, 22, 3, -34, -11, -4, -3, 11, -27, -6, -19, -42}},
                .half_way = 16,
                .columns = 16,
                .overlap = 4,
                .band = 14,
                .reach = 8,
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
                .band = 14,
                .reach = 28,
                .sight = 4,
            },
};
