#include "search/positions/tiny.h"

#include <string.h>

#include "base/numbers.h"
#include "search/closing.h"

static uint64_t tiny_low_bits(uint32_t count) {
    return count >= 64 ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

bool tiny_init(Tiny *tiny, const Task *task) {
    const Field *field = task->field;
    uint32_t stride = 2;
    for (uint32_t x = 0; x < field->columns; x++) {
        stride = MAX(stride, field->heights[x] + 1U);
    }
    const uint32_t lanes = (field->columns + 1) / 2;
    if (stride >= 64 || lanes * stride > 64 || field->colors > TINY_MAX_COLORS) {
        return false;
    }
    *tiny = (Tiny){.words = 2, .colors = field->colors, .columns = field->columns};
    tiny->stride = stride;
    tiny->closing = task->rules.closing;
    while (1U << (tiny->words / 2) < field->colors) {
        tiny->words += 2;
    }
    for (uint32_t lane = 0; lane < lanes; lane++) {
        tiny->bottoms |= UINT64_C(1) << (lane * stride);
        memset(tiny->lanes + (size_t)lane * stride, (int)lane, stride);
    }
    tiny->tops = tiny->bottoms << (stride - 1);
    for (uint32_t i = 0; 1U << i < stride; i++) {
        tiny->stays[i] = tiny->bottoms * tiny_low_bits(stride - (1U << i));
    }
    for (uint32_t x = 0; x < field->columns + 3; x++) {
        tiny->before[x].even = tiny_low_bits((x + 1) / 2 * stride);
        tiny->before[x].odd = tiny_low_bits(x / 2 * stride);
    }
    return true;
}

void tiny_pack(const Tiny *tiny, const Field *field, uint64_t *position) {
    const uint32_t columns = tiny->closing == CLOSING_STAY ? tiny->columns : field->columns;
    memset(position, 0, tiny->words * sizeof *position);
    for (uint32_t x = 0; x < columns; x++) {
        uint32_t bit = x / 2 * tiny->stride;
        for (uint32_t y = 0; y < field->heights[x]; y++, bit++) {
            uint64_t code = field_at(field, x, y) - 1U;
            for (uint32_t word = x % 2; word < tiny->words; word += 2, code /= 2) {
                position[word] |= (code & 1) << bit;
            }
        }
        position[x % 2] |= UINT64_C(1) << bit;
    }
}

/* The cells that hold a block, which are all those under the marks. */
static inline TinyCells tiny_filled(const Tiny *tiny, const uint64_t *position) {
    TinyCells under = {position[0], position[1]};
    for (uint32_t i = 0; 1U << i < tiny->stride; i++) {
        under.even |= (under.even >> (1U << i)) & tiny->stays[i];
        under.odd |= (under.odd >> (1U << i)) & tiny->stays[i];
    }
    return (TinyCells){(under.even >> 1) & tiny->stays[0], (under.odd >> 1) & tiny->stays[0]};
}

void tiny_unpack(const Tiny *tiny, const uint64_t *position, Field *empty_field) {
    const TinyCells filled = tiny_filled(tiny, position);
    for (uint32_t x = 0; x < tiny->columns; x++) {
        const uint64_t blocks = x % 2 == 0 ? filled.even : filled.odd;
        for (uint32_t bit = x / 2 * tiny->stride; (blocks >> bit) & 1; bit++) {
            uint64_t code = 0;
            for (uint32_t word = x % 2; word < tiny->words; word += 2) {
                code |= ((position[word] >> bit) & 1) << (word / 2);
            }
            field_stack(empty_field, x, (uint8_t)(code + 1));
        }
    }
}

/* The blocks of one color, counted from 0. */
static inline TinyCells tiny_color(const Tiny *tiny, const uint64_t *position, TinyCells filled,
                                   uint32_t code) {
    for (uint32_t word = 0; word < tiny->words; word += 2, code /= 2) {
        const uint64_t flip = (uint64_t)(code & 1) - 1;
        filled.even &= position[word] ^ flip;
        filled.odd &= position[word + 1] ^ flip;
    }
    return filled;
}

/* Counts the cells without the popcount instruction, which the first x86-64 CPUs lack. */
static inline uint32_t tiny_size(TinyCells cells) {
    const uint64_t ones = UINT64_MAX / 255;
    const uint64_t a = cells.even - ((cells.even >> 1) & ones * 0x55);
    const uint64_t b = cells.odd - ((cells.odd >> 1) & ones * 0x55);
    const uint64_t fours =
        (a & ones * 0x33) + ((a >> 2) & ones * 0x33) + (b & ones * 0x33) + ((b >> 2) & ones * 0x33);
    return (uint32_t)((((fours & ones * 0x0F) + ((fours >> 4) & ones * 0x0F)) * ones) >> 56);
}

void tiny_count(const Tiny *tiny, const uint64_t *position, uint32_t *counts) {
    const TinyCells filled = tiny_filled(tiny, position);
    for (uint32_t code = 0; code < tiny->colors; code++) {
        counts[code + 1] = tiny_size(tiny_color(tiny, position, filled, code));
    }
}

/* The cells of `within` that touch one of `cells`. */
static inline TinyCells tiny_touching(TinyCells cells, TinyCells within, uint32_t stride) {
    const uint64_t even = cells.even;
    const uint64_t odd = cells.odd;
    return (TinyCells){(even << 1 | even >> 1 | odd | odd << stride) & within.even,
                       (odd << 1 | odd >> 1 | even | even >> stride) & within.odd};
}

/* The group of the first seed. */
static inline TinyCells tiny_flood(TinyCells seeds, TinyCells color, uint32_t stride) {
    TinyCells group = {seeds.even & -seeds.even, seeds.even != 0 ? 0 : seeds.odd & -seeds.odd};
    TinyCells near = tiny_touching(group, color, stride);
    /* Growing twice a turn settles most groups in one, so that the branch can be predicted. */
    do {
        group = (TinyCells){group.even | near.even, group.odd | near.odd};
        near = tiny_touching(group, color, stride);
        group = (TinyCells){group.even | near.even, group.odd | near.odd};
        near = tiny_touching(group, color, stride);
    } while (((near.even & ~group.even) | (near.odd & ~group.odd)) != 0);
    return group;
}

uint32_t tiny_groups(const Tiny *tiny, const uint64_t *position, uint32_t min_group,
                     TinyCells *skipped, TinyGroup *groups) {
    const uint32_t stride = tiny->stride;
    const TinyCells filled = tiny_filled(tiny, position);
    TinyCells skip = *skipped;
    uint32_t count = 0;
    for (uint32_t code = 0; code < tiny->colors; code++) {
        const TinyCells color = tiny_color(tiny, position, filled, code);
        TinyCells seeds = min_group < 2 ? color : tiny_touching(color, color, stride);
        seeds = (TinyCells){seeds.even & ~skip.even, seeds.odd & ~skip.odd};
        while ((seeds.even | seeds.odd) != 0) {
            const TinyCells group = tiny_flood(seeds, color, stride);
            const uint32_t size = tiny_size(group);
            seeds = (TinyCells){seeds.even & ~group.even, seeds.odd & ~group.odd};
            skip = (TinyCells){skip.even & ~group.even, skip.odd & ~group.odd};
            groups[count] = (TinyGroup){group, size, (uint8_t)(code + 1)};
            count += size >= min_group;
        }
    }
    *skipped = skip;
    return count;
}

static inline uint32_t tiny_first_column(const Tiny *tiny, TinyCells group) {
    const uint32_t lane = tiny->lanes[__builtin_ctzll(group.even | group.odd)];
    return 2 * lane + ((group.even & tiny->before[2 * lane + 1].even) == 0);
}

static inline uint32_t tiny_last_column(const Tiny *tiny, TinyCells group) {
    const uint32_t lane = tiny->lanes[63 - __builtin_clzll(group.even | group.odd)];
    return 2 * lane + ((group.odd & ~tiny->before[2 * lane + 1].odd) != 0);
}

uint32_t tiny_width(const Tiny *tiny, const uint64_t *position) {
    const TinyCells marks = {position[0], position[1]};
    return marks.even != 0 ? tiny_last_column(tiny, marks) + 1 : 0;
}

void tiny_cut(const Tiny *tiny, const uint64_t *position, uint32_t first, uint32_t count,
              uint64_t *part) {
    const TinyCells kept = tiny->before[count];
    const uint32_t next = first + 1;
    for (uint32_t word = 0; word < tiny->words; word += 2) {
        part[word] = position[word + first % 2] >> (first / 2 * tiny->stride) & kept.even;
        part[word + 1] = position[word + next % 2] >> (next / 2 * tiny->stride % 64) & kept.odd;
    }
}

Move tiny_move(const Tiny *tiny, TinyCells group) {
    const uint32_t x = tiny_first_column(tiny, group);
    const uint32_t bit = (uint32_t)__builtin_ctzll(x % 2 == 0 ? group.even : group.odd);
    return (Move){(uint16_t)x, (uint16_t)(bit % tiny->stride)};
}

/* The bits that stay when each column loses the lowest of its `holes`. */
static inline uint64_t tiny_below_holes(const Tiny *tiny, uint64_t holes) {
    const uint64_t borrowed = (holes | tiny->tops) - tiny->bottoms;
    return (borrowed & ~holes) ^ tiny->tops;
}

static inline void tiny_fall(const Tiny *tiny, const uint64_t *from, TinyCells holes,
                             uint64_t *to) {
    const uint32_t words = tiny->words;
    do {
        const TinyCells stay = {tiny_below_holes(tiny, holes.even),
                                tiny_below_holes(tiny, holes.odd)};
        const TinyCells drop = {~(stay.even | tiny->tops), ~(stay.odd | tiny->tops)};
        for (uint32_t word = 0; word < words; word += 2) {
            to[word] = (from[word] & stay.even) | ((from[word] >> 1) & drop.even);
            to[word + 1] = (from[word + 1] & stay.odd) | ((from[word + 1] >> 1) & drop.odd);
        }
        holes = (TinyCells){(holes.even >> 1) & drop.even, (holes.odd >> 1) & drop.odd};
        from = to;
    } while ((holes.even | holes.odd) != 0);
}

/* The bottom bit of each column that is nothing but its mark. */
static inline uint64_t tiny_emptied(const Tiny *tiny, uint64_t first_plane) {
    const uint64_t has_more = ((first_plane >> 1) & tiny->stays[0]) + tiny->stays[0];
    return first_plane & tiny->bottoms & ~(has_more >> (tiny->stride - 1));
}

static void tiny_cut_out(const Tiny *tiny, uint64_t *position, uint32_t x) {
    const TinyCells left = tiny->before[x];
    for (uint32_t word = 0; word < tiny->words; word += 2) {
        const uint64_t even = position[word];
        const uint64_t odd = position[word + 1];
        position[word] = (even & left.even) | (odd & ~left.even);
        position[word + 1] = (odd & left.odd) | ((even >> tiny->stride) & ~left.odd);
    }
}

TinyCells tiny_play(const Tiny *tiny, const uint64_t *position, TinyCells group, uint64_t *child) {
    const uint32_t first = tiny_first_column(tiny, group);
    const TinyCells left = tiny->before[first - (first > 0)];
    const TinyCells not_right = tiny->before[tiny_last_column(tiny, group) + 2];
    tiny_fall(tiny, position, group, child);
    TinyCells empty = {tiny_emptied(tiny, child[0]), tiny_emptied(tiny, child[1])};
    if (closing_gaps(tiny->closing, ~(empty.even | empty.odd), true) == 0) {
        return (TinyCells){left.even | ~not_right.even, left.odd | ~not_right.odd};
    }
    uint64_t filled = UINT64_MAX;
    for (; empty.even != 0; empty.even &= empty.even - 1) {
        filled ^= UINT64_C(1) << 2 * tiny->lanes[__builtin_ctzll(empty.even)];
    }
    for (; empty.odd != 0; empty.odd &= empty.odd - 1) {
        filled ^= UINT64_C(2) << 2 * tiny->lanes[__builtin_ctzll(empty.odd)];
    }
    for (uint64_t gaps = closing_gaps(tiny->closing, filled, true); gaps != 0;) {
        tiny_cut_out(tiny, child, closing_take(&gaps));
    }
    return left;
}
