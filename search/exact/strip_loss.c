#include "search/exact/strip_loss.h"

#include "base/numbers.h"

#define STRIP_LOSS_UNCLEARED INT64_MIN

/* Works out what each count can come to if no group is larger than 0, then 1, and so on. */
static void strip_loss_fill_losses(StripLoss *strip_loss, const Bound *bound) {
    const BoundRow *rows = bound->rows;
    int64_t any[STRIP_LOSS_MOST_BLOCKS + 1] = {0};
    int64_t cleared[STRIP_LOSS_MOST_BLOCKS + 1] = {0};
    for (uint32_t n = 1; n <= bound->last_row; n++) {
        any[n] = -poly_at(&bound->rules.color_penalty, n);
        cleared[n] = STRIP_LOSS_UNCLEARED;
    }
    for (uint32_t most = 0; most < bound->last_row; most++) {
        for (uint32_t n = most; n <= bound->last_row; n++) {
            if (most >= bound->rules.min_group) {
                any[n] = MAX(any[n], rows[most].group + any[n - most]);
                if (cleared[n - most] != STRIP_LOSS_UNCLEARED) {
                    cleared[n] = MAX(cleared[n], rows[most].group + cleared[n - most]);
                }
            }
            int64_t loss = rows[n].color.any - any[n];
            if (cleared[n] != STRIP_LOSS_UNCLEARED) {
                loss = MIN(loss, rows[n].color.cleared - cleared[n]);
            }
            if (n - most <= STRIP_LOSS_MOST_STRAYS) {
                strip_loss->losses[n][n - most] = loss;
            }
        }
    }
}

void strip_loss_init(StripLoss *strip_loss, const Bound *bound) {
    *strip_loss = (StripLoss){0};
    strip_loss_fill_losses(strip_loss, bound);
    for (uint32_t n = 1; n <= bound->last_row; n++) {
        int64_t *losses = strip_loss->losses[n];
        for (uint32_t strays = MIN(n, STRIP_LOSS_MOST_STRAYS); strays > 1; strays--) {
            losses[strays - 1] = MIN(losses[strays - 1], losses[strays]);
        }
        int64_t slope = INT64_MAX;
        for (uint32_t strays = 1; strays <= STRIP_LOSS_MOST_STRAYS; strays++) {
            slope = strays <= n ? MIN(slope, losses[strays] - losses[strays - 1]) : 0;
            losses[strays] = losses[strays - 1] + slope;
        }
    }
}

/* Only the strays of each set of colors are known, not how they are shared. Concave losses are
 * least where the colors, in some order, each take as few as those before leave them (Weber, 1988:
 * the core of a game lies within the hull of its marginal vectors). */
int64_t strip_loss_of(const StripLoss *strip_loss, Strips *strips, const uint64_t *position,
                      const uint32_t *counts) {
    const StripValue left = strips_value(strips, position, STRIP_LEFT);
    const StripValue right = strips_value(strips, position, STRIP_RIGHT);
    if ((left.strays | right.strays) == 0) {
        return 0;
    }
    uint32_t most[STRIPS_COLORS]; /* the strays of a color whose largest group is sheltered */
    for (uint32_t color = 0; color < STRIPS_COLORS; color++) {
        most[color] = counts[color + 1] - MAX(left.sheltered[color], right.sheltered[color]);
    }
    uint32_t strays[STRIPS_SETS] = {0};
    int64_t least[STRIPS_SETS] = {0};
#pragma GCC unroll 16
    for (uint32_t set = 1; set < STRIPS_SETS; set++) {
        strays[set] = strips_strays(left.strays, set) + strips_strays(right.strays, set);
        least[set] = INT64_MAX;
#pragma GCC unroll 4
        for (uint32_t last = 0; last < STRIPS_COLORS; last++) {
            if ((set >> last & 1) != 0) {
                const uint32_t before = set ^ 1U << last;
                const uint32_t own = MIN(strays[set] - strays[before], most[last]);
                least[set] =
                    MIN(least[set], least[before] + strip_loss->losses[counts[last + 1]][own]);
            }
        }
    }
    return least[STRIPS_SETS - 1];
}
