/* Any board that is read is a legal position, and comes back unchanged from every format. The
 * input's length picks the options, so that the fixtures can serve as seeds. */
#include "formats/board/reader.h"
#include "formats/board/writer.h"
#include "formats/view/palette.h"
#include "tests/fuzz/fuzz.h"

static void check_round_trips(const Board *board, Closing closing) {
    const ReaderOptions options = {.format = BOARD_DETECT, .closing = closing};
    for (uint32_t x = 0; closing == CLOSING_LEFT && x < board->field.columns; x++) {
        REQUIRE(board->field.heights[x] > 0);
    }
    for (int format = 0; format < BOARD_DETECT; format++) {
        Text text = {0};
        Board read;
        Error error;
        if (board_write(board, &rules_presets[0].rules, (BoardFormat)format, &text, &error)) {
            REQUIRE(reader_parse("in", text.data, text.length, &options, &read, &error));
            REQUIRE(field_equal(&board->field, &read.field));
            board_free(&read);
        }
        text_free(&text);
    }
}

/* Fed a byte at a time, a board that is accepted both ways must be the same board. */
static void check_drip(const uint8_t *data, size_t size, const ReaderOptions *options,
                       const Board *whole, bool pauses) {
    Reader *reader = reader_new("in", options);
    Error error;
    for (size_t i = 0; i < size; i++) {
        reader_feed(reader, data + i, 1, &error);
        if (pauses) {
            reader_pause(reader, &error);
        }
    }
    Text notes = {0};
    reader_give_up(reader, &error);
    reader_add_notes(reader, true, &notes);
    text_free(&notes);
    if (reader_finish(reader, &error) == READER_DONE && whole != NULL && !pauses) {
        Board board;
        reader_take(reader, &board);
        REQUIRE(field_equal(&board.field, &whole->field));
        board_free(&board);
    }
    reader_free(reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ReaderOptions options = {.format = BOARD_DETECT};
    if (size % 4 == 3) {
        options = (ReaderOptions){(BoardFormat)(size % 5),
                                  (ZeroMeaning)(size % 3),
                                  (HeaderPresence)(size % 7 % 3),
                                  (FirstRow)(size % 11 % 3),
                                  (uint32_t)(size % 13 % 3),
                                  size % 8 == 3,
                                  size % 17 < 4,
                                  (Closing)(size % 19 % 3),
                                  (uint32_t)(size % 23 % 2 * 7)};
    }
    Board board;
    Error error = {0};
    const bool ok = reader_parse("in", data, size, &options, &board, &error);
    if (ok) {
        Palette palette;
        palette_init(&palette, &board);
        check_round_trips(&board, options.closing);
    } else {
        REQUIRE(strlen(error.message) > strlen("in: ") && strchr(error.message, '\n') == NULL);
    }
    check_drip(data, size, &options, ok ? &board : NULL, size % 3 == 0);
    board_free(&board);
    return 0;
}
