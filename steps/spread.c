#include "steps/spread.h"

#include <math.h>
#include <string.h>

#include "base/numbers.h"

/* Distances are summed with this many more bits than are reported, so that rounding seldom
 * splits a true tie. A sum over the largest board stays under 2^62. */
enum { SPREAD_GUARD_BITS = 11 };

typedef struct {
    int64_t x, y;
} Moment;

static void sum_moments(const Field *field, Moment *moments) {
    memset(moments, 0, (field->colors + 1) * sizeof *moments);
    for (uint32_t x = 0; x < field->columns; x++) {
        const uint8_t *column = field->cells + field_index(field, x, 0);
        for (uint32_t y = 0; y < field->heights[x]; y++) {
            moments[column[y]].x += x;
            moments[column[y]].y += y;
        }
    }
}

/* All additions are in integers. That leaves a compiler nothing to fuse or reorder, and IEEE 754
 * fixes the result of the root and the division. */
static int64_t fine_distance(Moment moment, int64_t count, int64_t x, int64_t y) {
    const int64_t dx = x * count - moment.x;
    const int64_t dy = y * count - moment.y;
    const double cells = sqrt((double)(dx * dx + dy * dy)) / (double)count;
    return (int64_t)(cells * (double)((int64_t)SPREAD_UNIT << SPREAD_GUARD_BITS));
}

static int64_t drop_guard_bits(int64_t fine) {
    return (fine + (1 << (SPREAD_GUARD_BITS - 1))) >> SPREAD_GUARD_BITS;
}

Spread spread_of_colors(const Field *field) {
    if (field->blocks == 0) {
        return (Spread){0, 0};
    }
    Moment moments[FIELD_MAX_COLORS + 1];
    sum_moments(field, moments);
    int64_t sum = 0;
    int64_t max = 0;
    for (uint32_t x = 0; x < field->columns; x++) {
        const uint8_t *column = field->cells + field_index(field, x, 0);
        for (uint32_t y = 0; y < field->heights[x]; y++) {
            const uint8_t color = column[y];
            const int64_t distance = fine_distance(moments[color], field->counts[color], x, y);
            sum += distance;
            max = MAX(max, distance);
        }
    }
    return (Spread){drop_guard_bits(sum / field->blocks), drop_guard_bits(max)};
}
