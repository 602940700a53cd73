#include "tests/support.h"

static void assert_closes_to(Closing closing, const char *before, Move move, uint32_t size,
                             const char *after) {
    Field field = support_field(before);
    Field expected = support_field(after);
    Flood flood;
    ck_assert(flood_init(&flood, &field));
    ck_assert_uint_eq(field_play(&field, &flood, move, 2, closing), size);
    ck_assert(field_equal(&field, &expected));
    ck_assert_uint_eq(field.blocks, expected.blocks);
    ck_assert_mem_eq(field.heights, expected.heights, field.width * sizeof *field.heights);
    flood_free(&flood);
    field_free(&field);
    field_free(&expected);
}

static void assert_plays_to(const char *before, Move move, uint32_t size, const char *after) {
    assert_closes_to(CLOSING_LEFT, before, move, size, after);
}

START_TEST(blocks_fall_through_several_holes) {
    assert_plays_to("32/11/21/11", (Move){0, 0}, 5, "../../3./22");
}
END_TEST

START_TEST(empty_columns_close_to_the_left) {
    assert_plays_to("1213/1114", (Move){2, 1}, 5, ".3../24..");
}
END_TEST

START_TEST(empty_columns_can_close_to_the_right_or_stay) {
    assert_closes_to(CLOSING_RIGHT, "31213/41114", (Move){3, 1}, 5, "..3.3/..424");
    assert_closes_to(CLOSING_RIGHT, ".1211/.1111", (Move){1, 0}, 7, "...../....2");
    assert_closes_to(CLOSING_RIGHT, ".11", (Move){1, 0}, 2, "...");
    assert_closes_to(CLOSING_STAY, "31213/41114", (Move){3, 1}, 5, "3...3/4.2.4");
    assert_closes_to(CLOSING_STAY, "2.11", (Move){3, 0}, 2, "2...");
    assert_closes_to(CLOSING_STAY, "1.1", (Move){0, 0}, 0, "1.1");
}
END_TEST

START_TEST(a_gap_is_open_only_where_columns_would_have_closed) {
    const struct {
        const char *rows;
        uint32_t gaps[3];
    } cases[] = {{"12.", {3, 2, 3}}, {"..1", {1, 3, 3}}, {"1.2", {1, 1, 3}}, {"...", {3, 3, 3}}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Field field = support_field(cases[i].rows);
        for (Closing closing = CLOSING_LEFT; closing <= CLOSING_STAY; closing++) {
            ck_assert_uint_eq(field_open_gap(&field, closing), cases[i].gaps[closing]);
        }
        field_free(&field);
    }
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
                    empty_columns_can_close_to_the_right_or_stay,
                    a_gap_is_open_only_where_columns_would_have_closed,
                    illegal_moves_change_nothing,
                    groups_come_leftmost_first_and_respect_the_minimum);
}
