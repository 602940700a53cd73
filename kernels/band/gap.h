/* How a band's columns close up when one is empty. Include it after Bits. */

typedef struct {
    Bits staying;     /* the columns that are left of it */
    uint32_t columns; /* by which the others move */
} Gap;

/* Of cells that have fallen, and not closed up. */
VEC_INLINE Gap gap_of(Bits cells) {
    const Bits staying = bits_standing(cells) & bits_of(BITS_ALL_ROWS, 0, 0);
    const bool matters = bits_any(bits_left(cells) & ~bits_standing(cells));
    const uint32_t empty = (uint32_t)(bits_column(cells, 0) == 0) + (bits_column(cells, 1) == 0);
    return (Gap){staying, matters ? empty : 0};
}

VEC_INLINE Bits gap_close(const Gap *gap, Bits cells) {
    for (uint32_t i = 0; i < gap->columns; i++) {
        cells = (cells & gap->staying) | bits_left(cells & ~gap->staying);
    }
    return cells;
}

VEC_INLINE Bits gap_open(const Gap *gap, Bits cells) {
    for (uint32_t i = 0; i < gap->columns; i++) {
        cells = (cells & gap->staying) | bits_right(cells & ~gap->staying);
    }
    return cells;
}
