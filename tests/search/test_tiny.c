#include <string.h>

#include "base/numbers.h"
#include "base/rng.h"
#include "game/generate.h"
#include "search/positions/tiny.h"
#include "tests/support.h"

/* Index of the plain field's group with the same first cell, size and color; else `count`. */
static uint32_t find_twin(const Tiny *tiny, TinyGroup group, const Group *plain, uint32_t count) {
    const Move move = tiny_move(tiny, group.cells);
    uint32_t i = 0;
    while (i < count && (plain[i].move.x != move.x || plain[i].move.y != move.y ||
                         plain[i].size != group.size || plain[i].color != group.color)) {
        i++;
    }
    return i;
}

static bool is_same_board(const Tiny *tiny, const uint64_t *position, const Field *field) {
    uint64_t packed[TINY_MAX_WORDS];
    uint32_t counts[TINY_MAX_COLORS + 1] = {0};
    Field unpacked;
    if (!field_init(&unpacked, field->width, field->height)) {
        return false;
    }
    tiny_pack(tiny, field, packed);
    tiny_unpack(tiny, position, &unpacked);
    tiny_count(tiny, position, counts);
    const bool is_same = field_equal(field, &unpacked) &&
                         memcmp(packed, position, tiny->words * sizeof *packed) == 0 &&
                         memcmp(counts, field->counts, sizeof counts) == 0;
    field_free(&unpacked);
    return is_same;
}

static bool plays_like_the_field(Field *field, Flood *flood, Rules rules, Rng *rng) {
    const uint32_t min_group = rules.min_group;
    Tiny tiny;
    uint64_t position[TINY_MAX_WORDS];
    bool agrees = tiny_init(&tiny, &(Task){.field = field, .rules = rules});
    tiny_pack(&tiny, field, position);
    while (agrees) {
        TinyGroup groups[TINY_MAX_GROUPS];
        Group plain[TINY_MAX_GROUPS];
        TinyCells nothing = {0, 0};
        const uint32_t count = tiny_groups(&tiny, position, min_group, &nothing, groups);
        agrees = count == field_groups(field, flood, min_group, plain);
        for (uint32_t i = 0; agrees && i < count; i++) {
            agrees = find_twin(&tiny, groups[i], plain, count) < count;
        }
        if (!agrees || count == 0) {
            break;
        }
        const TinyCells cells = groups[rng_below(rng, count)].cells;
        rules_play(&rules, field, flood, tiny_move(&tiny, cells));
        tiny_play(&tiny, position, cells, position);
        agrees = is_same_board(&tiny, position, field);
    }
    return agrees;
}

START_TEST(random_games_match_the_plain_field) {
    static const uint32_t frames[][2] = {{9, 9}, {10, 11}, {16, 7}, {64, 1}, {2, 62},
                                         {1, 9}, {4, 31},  {8, 15}, {31, 3}};
    Rng rng = {1};
    for (uint32_t seed = 0; seed < 400; seed++) {
        const uint32_t *frame = frames[seed % COUNT_OF(frames)];
        Field field;
        Flood flood;
        ck_assert(generate_field(&field, frame[0], frame[1], 1 + rng_below(&rng, seed % 2 ? 4 : 16),
                                 seed));
        ck_assert(flood_init(&flood, &field));
        const Rules rules = {.min_group = 1 + rng_below(&rng, 3),
                             .closing = seed % 5 < 2 ? CLOSING_STAY : CLOSING_LEFT};
        ck_assert_msg(plays_like_the_field(&field, &flood, rules, &rng), "seed %u", seed);
        flood_free(&flood);
        field_free(&field);
    }
}
END_TEST

START_TEST(larger_boards_are_refused) {
    static const uint32_t boards[][3] = {{11, 11, 3}, {65, 1, 3}, {1, 63, 3}, {9, 9, 40}};
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        Field field;
        Tiny tiny;
        ck_assert(generate_field(&field, boards[i][0], boards[i][1], boards[i][2], 1));
        ck_assert(!tiny_init(&tiny, &(Task){.field = &field}));
        field_free(&field);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("tiny", random_games_match_the_plain_field, larger_boards_are_refused);
}
