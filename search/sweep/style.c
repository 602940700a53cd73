/* The weights were fitted to final scores on generated boards: see docs/large-boards.md. */
#include "search/sweep/style.h"

/* Weights are in the order of SweepTerm:
 *   lone, far, remote, exposed, spire; first, beside, above, square, first lone, first spire;
 *   move, spare gone, second gone, rough, loose, lost. */

const SweepStyle sweep_styles[SWEEP_STYLES] =
    {
        [STYLE_GATHER] =
            {
                .high = {{-11, -25, -12, -3, -12, 5, 3, 19, -4, 2, 8, 1, -3, -16, -9, -1, -2}},
                .low = {{-45, -15, -2, -10, -7, -1, 4, 53, -12, 0, -1, 6, 0, -21, -19, -30, -21}},
                .half_way = 17,
                .columns = 9,
                .overlap = 3,
                .band = 8,
                .reach = 1,
                .sight = 144,
            },

        [STYLE_THIN] =
            {
                .high = {{-22, -32, -14, -15, -2, 0, -4, 14, 0, -1, -1, -1, 2, -32, -8, 1, -2}},
                .low = {{-44, -28, -5, -5, -4, 0, 4, 47, -12, -1, -1, 0, 9, -40, -23, -2, -1}},
                .half_way = 18,
                .columns = 9,
                .overlap = 2,
                .band = 8,
                .reach = 0,
                .sight = 144,
            },

        [STYLE_LINK] =
            {
                .high = {{-8, 3, 1, -2, -1, -4, 5, 2, -30, 4, -12, 7, 14, -23, 2, -28, -30}},
                .low = {{-7, -2, 4, 2, -15, -12, 24, 2, -29, -13, 0, -4, 4, -49, -11, -23, -52}},
                .half_way = 16,
                .columns = 10,
                .overlap = 5,
                .band = 14,
                .reach = 15,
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
