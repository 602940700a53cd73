#include "search/traits.h"

#include "base/numbers.h"

enum { TRAIT_FULL = 64 };

/* Fitted by tools/spsa, but for the last. The columns are tall, towering, wide, many colors,
 * dominant, clearing and end bonus.
 */
/* clang-format off */
#define SHIFTS(ROW) \
    ROW(auto_sweep,               1295,  326,    0,    0,    0,    0,    0) \
    ROW(anneal_chains,              12,    5,  -32,  -27,    0,    2,    0) \
    ROW(anneal_chain_work,         554,    0, -257,    0,    0,  -36,    0) \
    ROW(anneal_least_starts,         9,    0,    0,    0,    0,    0,    0) \
    ROW(anneal_survivors,            3,   -1,    3,    3,    0,   -5,    0) \
    ROW(anneal_second_bonus,          4,   -1,   -4,    0,    0,    0,    0) \
    ROW(anneal_rows,                 0,   -9,    0,    0,    0,    0,    0) \
    ROW(anneal_beam_blocks,          0,    0,   82,    0,    0,    0,    0) \
    ROW(anneal_clearing_slope,       0,    0,    0,    0,    0,  -10,    0) \
    ROW(anneal_start_share,        -63,  -56,   -6,  -23,  240,  -34,    0) \
    ROW(anneal_first_luck,           8,    4,    0,   -1,    0,    0,    0) \
    ROW(anneal_second_luck,         40,    3,  -29,  -21,    0,    0,    0) \
    ROW(anneal_iterations,                9,    3,    9,    8,    0,  -31,    0) \
    ROW(anneal_aimed,                0,    0,   50,    0,    0,   52,    0) \
    ROW(anneal_scale,              136,   95,   42,   93,    0,    0,    0) \
    ROW(anneal_settled,             76,   -3,    6,    7,    0,    0,    0) \
    ROW(anneal_shaping_spare,          18,   -3,  -18,   21,    0,    0,    0) \
    ROW(anneal_shaping_second,         33,  -12,  -14,    5,    0,    0,    0) \
    ROW(anneal_shaping_over,          -16,   -9,   -8,    0,    0,    0,    0) \
    ROW(anneal_hot,                -18,   -8,  -16,   -3,    0,   13,   17) \
    ROW(anneal_cold,                 8,    1,    4,    9,    0,    5,    8) \
    ROW(anneal_quench,               0,    0,    0,    0,    0,    9,    0) \
    ROW(anneal_width,               -2,   -8,   10,   36,    0,   -7,    0) \
    ROW(anneal_widening,             0,    0,    0,    0,    0,   30,    0) \
    ROW(anneal_wide_bands,         -28,   -8,   -6,   55,    0,  -23,    0) \
    ROW(anneal_widest_bands,         0,    0,   15,   20,    0,    0,    0) \
    ROW(anneal_shortlist,          -22,  -13,   28,  -33,    0,   19,    0) \
    ROW(anneal_threshold,             368, -102, -145, -115, 3500,   16,    0) \
    ROW(anneal_cross_choices,        0,    0,    4,    0,    0,    0,    0) \
    ROW(anneal_cross_gain,           7,    4,   -1,  -10,    0,    0,    0) \
    ROW(anneal_leftover,            -5,    5,    1,    1,    0,    0,    0) \
    ROW(anneal_joining_first,           4,    0,    1,    1,    0,    0,    0) \
    ROW(anneal_joining_second,          0,   -2,    2,   -2,    0,    0,    0) \
    ROW(anneal_rank_event,          -1,   -1,   -9,   -8,    0,   -2,    0) \
    ROW(anneal_rank_expected,       50,    6,  -18,   36,    0,    0,    0) \
    ROW(anneal_rank_stolen,         25,    3,    2,    9,    0,   -3,    0) \
    ROW(anneal_rank_columns,         2,    1,   -2,    1,    0,    8,    0) \
    ROW(anneal_rank_edge,           -6,    0,   -4,   -9,    0,  -19,    0) \
    ROW(anneal_rank_pair,            3,   -2,    1,   -1,    0,    1,    0) \
    ROW(anneal_rank_lone,           17,    8,    8,    4,    0,    4,    0) \
    ROW(anneal_rank_lone_second,    11,    2,    7,   -5,    0,    0,    0)
/* clang-format on */

#define SHIFT_ROW(name, a, b, c, d, e, f, g)                                                       \
    [0].name = (a), [1].name = (b), [2].name = (c), [3].name = (d), [4].name = (e),                \
    [5].name = (f), [6].name = (g),
const Parameters trait_shifts[TRAITS] = {SHIFTS(SHIFT_ROW)};

static int32_t trait_degree(uint64_t value, uint32_t none, uint32_t full) {
    return (int32_t)((CLAMP(value, none, full) - none) * TRAIT_FULL / (full - none));
}

static int32_t trait_shift(int32_t value, int32_t sum, int32_t least, int32_t most) {
    return CLAMP(value + sum / TRAIT_FULL, least, most);
}

Parameters traits_apply(const Settings *settings, const Field *field, const Rules *rules,
                        bool is_clearing) {
    const Parameters *shifts =
        settings->trait_shifts != NULL ? settings->trait_shifts : trait_shifts;
    Parameters parameters = settings->parameters;
    const uint64_t blocks = field->blocks;
    const uint64_t rows = blocks / MAX(field->columns, 1);
    uint64_t squares = 1;
    for (uint32_t color = 1; color <= field->colors; color++) {
        squares += (uint64_t)field->counts[color] * field->counts[color];
    }
    const int32_t degrees[TRAITS] = {
        [TRAIT_TALL] = trait_degree(rows, 15, 30),
        [TRAIT_TOWERING] = trait_degree(rows, 30, 64),
        [TRAIT_WIDE] = trait_degree(field->columns, 15, 60),
        [TRAIT_MANY_COLORS] = trait_degree(blocks * blocks * 10 / squares, 50, 65),
        [TRAIT_CLEARING] = is_clearing ? TRAIT_FULL : 0,
        [TRAIT_END_BONUS] = poly_is_zero(&rules->end_bonus) ? 0 : TRAIT_FULL,
    };
    Parameters sums = {0};
    for (Trait trait = 0; trait < TRAITS; trait++) {
        const int32_t degree = (parameters.auto_traits_off >> trait & 1) != 0 ? 0 : degrees[trait];
#define TRAIT_ADD(name, usual, least, most, meaning) sums.name += shifts[trait].name * degree;
        PARAMETERS(TRAIT_ADD)
    }
#define TRAIT_SHIFT(name, usual, least, most, meaning)                                             \
    parameters.name = trait_shift(parameters.name, sums.name * !settings->pinned.name, least, most);
    PARAMETERS(TRAIT_SHIFT)
    return parameters;
}
