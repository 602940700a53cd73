#include "tests/support.h"

static void assert_plays_to(const char *before, Move move, uint32_t size, const char *after) {
    Field field = support_field(before);
    Field expected = support_field(after);
    Flood flood;
    ck_assert(flood_init(&flood, &field));
    ck_assert_uint_eq(field_play(&field, &flood, move, 2), size);
    ck_assert(field_equal(&field, &expected));
    ck_assert_uint_eq(field.blocks, expected.blocks);
    ck_assert_mem_eq(field.heights, expected.heights, field.width * sizeof *field.heights);
    flood_free(&flood);
    field_free(&field);
    field_free(&expected);
}

START_TEST(blocks_fall_through_several_holes) {
    assert_plays_to("32/11/21/11", (Move){0, 0}, 5, "../../3./22");
}
END_TEST

START_TEST(empty_columns_close_to_the_left) {
    assert_plays_to("1213/1114", (Move){2, 1}, 5, ".3../24..");
}
END_TEST

START_TEST(illegal_moves_change_nothing) {
    assert_plays_to("1./12", (Move){1, 0}, 0, "1./12");
    assert_plays_to("1./12", (Move){1, 1}, 0, "1./12");
    assert_plays_to("1./12", (Move){9, 0}, 0, "1./12");
}
END_TEST

START_TEST(groups_come_leftmost_first_and_respect_the_minimum) {
    Field field = support_field("223/113/143");
    Flood flood;
    Group groups[9];
    ck_assert(flood_init(&flood, &field));
    ck_assert_uint_eq(field_groups(&field, &flood, 1, groups), 4);
    ck_assert_uint_eq(field_groups(&field, &flood, 3, groups), 2);
    ck_assert_uint_eq(field_groups(&field, &flood, 2, groups), 3);
    ck_assert(groups[0].color == 1 && groups[0].size == 3);
    ck_assert(groups[1].move.x == 0 && groups[1].move.y == 2);
    ck_assert(!field_has_move(&field, &flood, 4));
    flood_free(&flood);
    field_free(&field);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("field", blocks_fall_through_several_holes, empty_columns_close_to_the_left,
                    illegal_moves_change_nothing,
                    groups_come_leftmost_first_and_respect_the_minimum);
}
