/* Which of a layer's states are worth expanding. Most states can no longer play all events, and
 * the best sign that one can is that it looks like the incumbent, which does. That is worth
 * about 60 points a board in the shortest runs. */
#include "kernels/band_view.h"

enum { RANK_BYTES = BAND_MAX_COLUMNS * BAND_ROWS / 8 };

/* The band_times of each byte of a state's blocks. */
typedef struct {
    uint64_t of_byte[RANK_BYTES][256];
} TimeTable;

VEC_INLINE void times_of_nibble(const Band *band, uint32_t first, uint64_t times[16]) {
    times[0] = 0;
    UNROLLED for (uint32_t bit = 0; bit < 4; bit++) {
        const uint32_t exists = band->of_color[0] >> (first + bit) & 1;
        const uint32_t time = exists << band->time_of[first + bit];
        const uint32_t mask = 1U << bit;
        UNROLLED for (uint32_t lower = 0; lower < mask; lower++) {
            times[lower | mask] = times[lower] | band_times(0, time);
            times[lower] |= band_times(time, 0);
        }
    }
}

VEC_INLINE void time_table_fill(TimeTable *table, const Band *band) {
    for (uint32_t byte = 0; byte < RANK_BYTES; byte++) {
        uint64_t low[16];
        uint64_t high[16];
        times_of_nibble(band, 8 * byte, low);
        times_of_nibble(band, 8 * byte + 4, high);
        for (uint32_t top = 0; top < (byte < 2 * band->columns ? 16U : 1U); top++) {
            UNROLLED for (uint32_t i = 0; i < 16; i += VEC_WORDS) {
                vec_store(&table->of_byte[byte][16 * top + i],
                          vec_load(low + i) | vec_fill(high[top]));
            }
        }
    }
}

VEC_INLINE uint64_t column_times(const TimeTable *table, uint64_t key, uint32_t column) {
    return table->of_byte[2 * column][(uint8_t)(key >> BAND_ROWS * column)] |
           table->of_byte[2 * column + 1][(uint8_t)(key >> (BAND_ROWS * column + 8))];
}

/* 1 if all that was played comes before all that was not, as at some moment of the incumbent. */
VEC_INLINE int32_t in_order(uint64_t times) {
    const uint32_t unplayed = (uint32_t)(times >> BAND_TIMES);
    return (uint32_t)times <= ((unplayed - 1) & ~unplayed);
}

VEC_INLINE int32_t count_of(uint64_t bits) {
    return (int32_t)word_count(bits);
}

/* What can be told without gravity. `columns` is the band's, as a constant. */
VEC_INLINE int32_t rank_blocks(const Band *band, const TimeTable *table, uint64_t key,
                               uint32_t columns) {
    const BandWeights *weights = &band->weights;
    const BandEvent *left = next_event(band, key, SIDE_LEFT);
    const BandEvent *right = next_event(band, key, SIDE_RIGHT);
    int32_t rank = left->bias + right->bias;
    UNROLLED for (uint32_t i = 0; i < BAND_GATHERED; i++) {
        const uint32_t hoped = word_count(key & band->hoped[i]);
        rank += band->values.group[hoped + left->to_come[i] + right->to_come[i]];
    }
    rank -= weights->stolen * count_of(~key & (left->future | right->future));

    const uint64_t first = column_times(table, key, 0);
    const uint64_t last = column_times(table, key, columns - 1);
    const uint64_t middle = columns == 3 ? column_times(table, key, 1) : 0;
    rank += weights->edge * (in_order(first | left->times) + in_order(last | right->times));
    return rank + weights->columns * (columns == 3
                                          ? in_order(first | middle) + in_order(middle | last)
                                          : in_order(first | last));
}

/* How easily the blocks that join no large group will go. */
VEC_INLINE int32_t rank_cells(const Band *band, const View *view) {
    const BandWeights *weights = &band->weights;
    const uint64_t spare = gravity_to_cells(&view->gravity, band->spare);
    const uint64_t second = gravity_to_cells(&view->gravity, band->second);
    const uint64_t alone = ~(view->up | view->up << 1 | view->across | view->across << BAND_ROWS |
                             view_touching(view));
    const uint64_t lone = spare & alone;
    return weights->pair * (count_of(spare & view->up) + count_of(spare & view->across)) +
           weights->gap * count_of(lone & (view->over | view->over << 2)) -
           weights->lone * count_of(lone) - weights->lone_second * count_of(second & alone) -
           weights->low * count_of(lone & 0xF * BAND_EACH_COLUMN) -
           weights->outer * count_of(lone & (0xFFFF | view->last_column));
}
