#include "game/generate.h"
#include "tests/support.h"

/* Blocks that lie under another of their color. */
static uint32_t stacked_blocks(const Field *field) {
    uint32_t stacked = 0;
    for (uint32_t x = 0; x < field->columns; x++) {
        for (uint32_t y = 1; y < field->heights[x]; y++) {
            stacked += field_at(field, x, y) == field_at(field, x, y - 1);
        }
    }
    return stacked;
}

START_TEST(a_picture_is_full_and_counts_its_colors) {
    for (uint32_t seed = 0; seed < 60; seed++) {
        const uint32_t colors = 1 + seed * 37 % FIELD_MAX_COLORS;
        uint32_t counts[FIELD_MAX_COLORS + 1] = {0};
        Field field;
        ck_assert(generate_picture(&field, 1 + seed % 9 * 5, 1 + seed % 7 * 6, colors, seed));
        for (uint32_t cell = 0; cell < field.width * field.height; cell++) {
            counts[field_at(&field, cell % field.width, cell / field.width)]++;
        }
        ck_assert_uint_eq(counts[0], 0);
        ck_assert_uint_le(field.colors, colors);
        for (uint32_t color = 1; color <= FIELD_MAX_COLORS; color++) {
            ck_assert_uint_eq(counts[color], color <= field.colors ? field.counts[color] : 0);
        }
        field_free(&field);
    }
}
END_TEST

START_TEST(a_picture_has_patches_where_a_random_board_has_none) {
    Field picture;
    Field random = support_random_field(50, 50, 20, 1);
    ck_assert(generate_picture(&picture, 50, 50, 20, 1));
    ck_assert_uint_gt(stacked_blocks(&picture), picture.blocks / 2);
    ck_assert_uint_lt(stacked_blocks(&random), random.blocks / 10);
    field_free(&picture);
    field_free(&random);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("generate", a_picture_is_full_and_counts_its_colors,
                    a_picture_has_patches_where_a_random_board_has_none);
}
