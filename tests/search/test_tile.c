#include "search/tile.h"
#include "tests/support_oracle.h"

static Field enlarged(const Field *small, Tile tile) {
    Field large;
    ck_assert(field_init(&large, small->width * tile.width, small->height * tile.height));
    for (uint32_t x = 0; x < small->columns * tile.width; x++) {
        for (uint32_t y = 0; y < small->heights[x / tile.width] * tile.height; y++) {
            field_stack(&large, x, field_at(small, x / tile.width, y / tile.height));
        }
    }
    return large;
}

static void assert_tile(const char *rows, uint32_t width, uint32_t height) {
    Field field = support_field(rows);
    const Tile tile = tile_of(&field);
    ck_assert_uint_eq(tile.width, width);
    ck_assert_uint_eq(tile.height, height);
    field_free(&field);
}

START_TEST(the_tile_is_the_largest_that_fits_everywhere) {
    assert_tile("12/21", 1, 1);
    assert_tile("112211/112211/112211/221122/221122/221122", 2, 3);
    assert_tile("11122/11122", 1, 2);
    assert_tile("11../1122", 2, 1);
    assert_tile("1122/1122/1122/2211", 2, 1);
    assert_tile("111/111", 3, 2);
}
END_TEST

/* The oracle plays the large board as it is. */
START_TEST(an_enlarged_board_has_the_same_optimum_under_any_rules_and_goal) {
    for (uint32_t seed = 0; seed < 120; seed++) {
        Field small;
        Task task = oracle_task(&small, seed);
        field_free(&small);
        small = support_random_field(2 + seed % 3, 2, 2 + seed % 2, seed);
        Field large = enlarged(&small, (Tile){1 + seed / 3 % 3, 2 + seed / 9 % 2});
        task.field = &large;
        task.rules.min_group = 1 + seed % 7;
        const Oracle oracle = oracle_solve(&task);
        oracle_assert_optimal(&task, &oracle, support_solve(&task, "auto", 0));
        field_free(&large);
        field_free(&small);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("tile", the_tile_is_the_largest_that_fits_everywhere,
                    an_enlarged_board_has_the_same_optimum_under_any_rules_and_goal);
}
