/* The inputs that say whether the saved color can become one group. Unlike the patterns they
 * depend on the whole board. This is their definition; the compact kernel has a vector twin. */
#ifndef SAMEBOT_KERNELS_SPREAD_H
#define SAMEBOT_KERNELS_SPREAD_H

#include <stdbool.h>
#include <stdint.h>

/* A break lies between two columns, and weighs as many saved blocks as are on its lighter side. */
enum {
    SPREAD_BREAKS,         /* the weight of the breaks where no two saved blocks touch */
    SPREAD_WIDE_BREAKS,    /* where none even touch at a corner */
    SPREAD_GAPS,           /* where the left column has none at all */
    SPREAD_SETTLED_BREAKS, /* where none would touch with only the second color left */
    SPREAD_DENSE,          /* the saved blocks, if they are dense enough for the rest to count: */
    SPREAD_LARGER,         /* the sizes of the two groups with the longest vertical runs */
    SPREAD_SMALLER,
    SPREAD_SETTLED_LARGER, /* the first of those, with only the second color left */
};

/* Below this the color lies in many small groups, which tell little and cost much to measure. */
static inline bool spread_is_dense(uint32_t saved, uint32_t blocks) {
    return saved * 3 >= blocks;
}

/* The columns of the saved color, as they are and as settled; one empty column follows them.
 * Both are used up. */
void spread_measure(uint64_t *saved, uint64_t *settled, uint32_t columns, uint32_t blocks,
                    int16_t *inputs);

#endif
