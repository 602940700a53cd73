#include "search/traits.h"

#include "base/numbers.h"

enum { TRAIT_FULL = 64 };

/* Fitted by tools/spsa: see docs/development.md. */
const Parameters trait_shifts[TRAITS] = {
    [TRAIT_TALL] = {.anneal_scale = 136,
                    .anneal_hot = -18,
                    .anneal_cold = 8,
                    .anneal_width = -2,
                    .anneal_wide_bands = -28,
                    .anneal_chain_work = 554,
                    .anneal_least_starts = 9,
                    .auto_sweep = 1295,
                    .anneal_settled = 76,
                    .anneal_rank_event = -1,
                    .anneal_rank_stolen = 25,
                    .anneal_rank_columns = 2,
                    .anneal_rank_edge = -6,
                    .anneal_rank_pair = 3,
                    .anneal_rank_lone = 17,
                    .anneal_rank_lone_second = 11,
                    .anneal_lean_spare = 18,
                    .anneal_lean_second = 33,
                    .anneal_chains = 12,
                    .anneal_survivors = 3,
                    .anneal_second_hope = 4,
                    .anneal_start_share = -63,
                    .anneal_first_luck = 8,
                    .anneal_second_luck = 40,
                    .anneal_steps = 9,
                    .anneal_lean_over = -16,
                    .anneal_shortlist = -22,
                    .anneal_window = 368,
                    .anneal_cross_gain = 7,
                    .anneal_leftover = -5,
                    .anneal_hope_first = 4,
                    .anneal_rank_expected = 50},
    [TRAIT_TOWERING] = {.anneal_scale = 95,
                        .auto_sweep = 326,
                        .anneal_chains = 5,
                        .anneal_survivors = -1,
                        .anneal_second_hope = -1,
                        .anneal_rows = -9,
                        .anneal_start_share = -56,
                        .anneal_first_luck = 4,
                        .anneal_second_luck = 3,
                        .anneal_steps = 3,
                        .anneal_settled = -3,
                        .anneal_lean_spare = -3,
                        .anneal_lean_second = -12,
                        .anneal_lean_over = -9,
                        .anneal_hot = -8,
                        .anneal_cold = 1,
                        .anneal_width = -8,
                        .anneal_wide_bands = -8,
                        .anneal_shortlist = -13,
                        .anneal_window = -102,
                        .anneal_cross_gain = 4,
                        .anneal_leftover = 5,
                        .anneal_hope_second = -2,
                        .anneal_rank_event = -1,
                        .anneal_rank_expected = 6,
                        .anneal_rank_stolen = 3,
                        .anneal_rank_columns = 1,
                        .anneal_rank_pair = -2,
                        .anneal_rank_lone = 8,
                        .anneal_rank_lone_second = 2},
    [TRAIT_WIDE] = {.anneal_scale = 42,
                    .anneal_aimed = 50,
                    .anneal_chains = -32,
                    .anneal_chain_work = -257,
                    .anneal_survivors = 3,
                    .anneal_second_hope = -4,
                    .anneal_beam_blocks = 82,
                    .anneal_start_share = -6,
                    .anneal_second_luck = -29,
                    .anneal_steps = 9,
                    .anneal_settled = 6,
                    .anneal_lean_spare = -18,
                    .anneal_lean_second = -14,
                    .anneal_lean_over = -8,
                    .anneal_hot = -16,
                    .anneal_cold = 4,
                    .anneal_width = 10,
                    .anneal_wide_bands = -6,
                    .anneal_widest_bands = 15,
                    .anneal_shortlist = 28,
                    .anneal_window = -145,
                    .anneal_cross_choices = 4,
                    .anneal_cross_gain = -1,
                    .anneal_leftover = 1,
                    .anneal_hope_first = 1,
                    .anneal_hope_second = 2,
                    .anneal_rank_event = -9,
                    .anneal_rank_expected = -18,
                    .anneal_rank_stolen = 2,
                    .anneal_rank_columns = -2,
                    .anneal_rank_edge = -4,
                    .anneal_rank_pair = 1,
                    .anneal_rank_lone = 8,
                    .anneal_rank_lone_second = 7},
    [TRAIT_MANY_COLORS] = {.anneal_scale = 93,
                           .anneal_hot = -3,
                           .anneal_cold = 9,
                           .anneal_width = 36,
                           .anneal_wide_bands = 55,
                           .anneal_widest_bands = 20,
                           .anneal_start_share = -23,
                           .anneal_hope_first = 1,
                           .anneal_hope_second = -2,
                           .anneal_rank_stolen = 9,
                           .anneal_rank_lone = 4,
                           .anneal_rank_lone_second = -5,
                           .anneal_lean_spare = 21,
                           .anneal_chains = -27,
                           .anneal_survivors = 3,
                           .anneal_first_luck = -1,
                           .anneal_second_luck = -21,
                           .anneal_steps = 8,
                           .anneal_settled = 7,
                           .anneal_lean_second = 5,
                           .anneal_shortlist = -33,
                           .anneal_window = -115,
                           .anneal_cross_gain = -10,
                           .anneal_leftover = 1,
                           .anneal_rank_event = -8,
                           .anneal_rank_expected = 36,
                           .anneal_rank_columns = 1,
                           .anneal_rank_edge = -9,
                           .anneal_rank_pair = -1},
    [TRAIT_DOMINANT] = {.anneal_window = 3500, .anneal_start_share = 240},
    [TRAIT_CLEARING] = {.anneal_chains = 2,
                        .anneal_chain_work = -36,
                        .anneal_survivors = -5,
                        .anneal_clearing_slope = -10,
                        .anneal_start_share = -34,
                        .anneal_steps = -31,
                        .anneal_aimed = 52,
                        .anneal_hot = 13,
                        .anneal_cold = 5,
                        .anneal_quench = 9,
                        .anneal_width = -7,
                        .anneal_widening = 30,
                        .anneal_wide_bands = -23,
                        .anneal_shortlist = 19,
                        .anneal_window = 16,
                        .anneal_rank_event = -2,
                        .anneal_rank_stolen = -3,
                        .anneal_rank_columns = 8,
                        .anneal_rank_edge = -19,
                        .anneal_rank_pair = 1,
                        .anneal_rank_lone = 4},
};

static int32_t trait_degree(uint64_t value, uint32_t none, uint32_t full) {
    return (int32_t)((CLAMP(value, none, full) - none) * TRAIT_FULL / (full - none));
}

static int32_t trait_shift(int32_t value, int32_t sum, int32_t least, int32_t most) {
    return CLAMP(value + sum / TRAIT_FULL, least, most);
}

Parameters traits_apply(const Settings *settings, const Field *field, bool is_clearing) {
    const Parameters *shifts =
        settings->trait_shifts != NULL ? settings->trait_shifts : trait_shifts;
    Parameters parameters = settings->parameters;
    const uint64_t blocks = field->blocks;
    const uint64_t rows = blocks / MAX(field->columns, 1);
    uint64_t squares = 1;
    for (uint32_t color = 1; color <= field->colors; color++) {
        squares += (uint64_t)field->counts[color] * field->counts[color];
    }
    const uint64_t lead = field_commonest_count(field) * 10 / MAX(field_second_count(field), 1);
    const int32_t degrees[TRAITS] = {
        [TRAIT_TALL] = trait_degree(rows, 15, 30),
        [TRAIT_TOWERING] = trait_degree(rows, 30, 64),
        [TRAIT_WIDE] = trait_degree(field->columns, 15, 60),
        [TRAIT_MANY_COLORS] = trait_degree(blocks * blocks * 10 / squares, 50, 65),
        [TRAIT_DOMINANT] = trait_degree(lead, 20, 40),
        [TRAIT_CLEARING] = is_clearing ? TRAIT_FULL : 0,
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
