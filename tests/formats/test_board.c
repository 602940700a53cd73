#include "base/rng.h"
#include "formats/board/reader.h"
#include "formats/board/writer.h"
#include "tests/support.h"

static Error error;

/* Columns of any height, then perhaps some empty ones. */
static Board random_board(Rng *rng) {
    static const uint32_t palettes[] = {1, 2, 3, 7, 9, 30, 255};
    const uint32_t width = 1 + rng_below(rng, rng_below(rng, 2) == 0 ? 4 : 24);
    const uint32_t height = 1 + rng_below(rng, rng_below(rng, 2) == 0 ? 4 : 24);
    const uint32_t colors = palettes[rng_below(rng, 7)];
    const bool is_full = rng_below(rng, 2) == 0;
    Field field;
    ck_assert(field_init(&field, width, height));
    const uint32_t columns = is_full ? width : rng_below(rng, width + 1);
    for (uint32_t x = 0; x < columns; x++) {
        for (uint32_t y = is_full ? height : 1 + rng_below(rng, height); y > 0; y--) {
            field_stack(&field, x, (uint8_t)(1 + rng_below(rng, colors)));
        }
    }
    Board board;
    board_adopt(&board, &field);
    return board;
}

static void assert_round_trip(const Board *board, BoardFormat format) {
    const Rules *rules = &rules_presets[0].rules;
    const uint32_t most = format == BOARD_BGF ? 7 : format == BOARD_TATHAM ? 9 : FIELD_MAX_COLORS;
    Text text = {0};
    Text again = {0};
    Board read;
    ck_assert(board_write(board, rules, format, &text, &error) == (board->field.colors <= most));
    if (board->field.colors <= most) {
        ck_assert_msg(reader_parse("in", text.data, text.length, NULL, &read, &error), "%s\n%s",
                      error.message, text.data);
        ck_assert_msg(field_equal(&board->field, &read.field), "%s", text.data);
        ck_assert_str_eq(read.note, "");
        ck_assert(board_write(&read, rules, format, &again, &error));
        ck_assert_uint_eq(again.length, text.length);
        ck_assert_mem_eq(again.data, text.data, text.length);
        board_free(&read);
    }
    text_free(&text);
    text_free(&again);
}

START_TEST(every_format_reads_what_it_writes) {
    Rng rng = {1};
    for (int i = 0; i < 400; i++) {
        Board board = random_board(&rng);
        for (int format = 0; format < BOARD_DETECT; format++) {
            assert_round_trip(&board, (BoardFormat)format);
        }
        board_free(&board);
    }
}
END_TEST

static void assert_converts(const char *input, const char *preset, BoardFormat format,
                            const char *expected) {
    Board board;
    Text text = {0};
    ck_assert(reader_parse("in", input, strlen(input), NULL, &board, &error));
    ck_assert(board_write(&board, &rules_preset(preset)->rules, format, &text, &error));
    ck_assert_str_eq(text.data, expected);
    text_free(&text);
    board_free(&board);
}

START_TEST(each_format_has_its_shape) {
    assert_converts("[[1,5],[2,0]]", "contest", BOARD_GRID, "2 2 5\n2 .\n1 5\n");
    assert_converts("[[1,5,5]]", "contest", BOARD_GRID, "3 1\n1 5 5\n");
    assert_converts("[[900,20],[900,0]]", "contest", BOARD_GRID, "2 2 2\n2 .\n2 1\n");
    assert_converts("[[1,5],[2,2]]", "contest", BOARD_BGF, "BGF2\2\2\2\2\2\1\5");
    assert_converts("[[1,2],[2,0]]", "contest", BOARD_TATHAM, "2x2c3s1:2,0,1,2\n");
    assert_converts("[[1,5],[2,0]]", "standard", BOARD_TATHAM, "2x2c5s2:2,0,1,5\n");
}
END_TEST

START_TEST(labels_do_not_change_the_field) {
    Board a;
    Board b;
    ck_assert(reader_parse("in", "[[7,3],[3,3]]", 13, NULL, &a, &error));
    ck_assert(reader_parse("in", "ZZ\nAZ", 5, NULL, &b, &error));
    ck_assert(field_equal(&a.field, &b.field));
    board_free(&a);
    board_free(&b);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("board", every_format_reads_what_it_writes, each_format_has_its_shape,
                    labels_do_not_change_the_field);
}
