/* Gives a handle its board. */
#include <string.h>

#include "formats/board/reader.h"
#include "library/handle.h"
#include "library/setup/setup.h"

/* Takes over the board. Its notes become the message. */
static samebot_status load_adopt(samebot *bot, Board *board) {
    Flood flood;
    if (!flood_init(&flood, &board->field)) {
        board_free(board);
        error_no_memory(&bot->error);
        return SAMEBOT_NO_MEMORY;
    }
    board_free(&bot->board);
    flood_free(&bot->flood);
    bot->board = *board;
    bot->flood = flood;
    bot->is_stopped = false;
    board_numbers(board, FIELD_MAX_COLORS, bot->color_numbers);
    size_t length = strlen(board->note);
    length -= length > 0 && board->note[length - 1] == '\n';
    error_set(&bot->error, "%.*s", (int)length, board->note);
    return SAMEBOT_OK;
}

static bool load_stack(Field *field, const uint8_t *cells, Error *error) {
    for (uint32_t y = 0; y < field->height; y++) {
        for (uint32_t x = 0; x < field->width; x++, cells++) {
            if (*cells == 0) {
                continue;
            }
            if (field->heights[x] < y) {
                return error_set(
                    error, "the block at (%u,%u) has none under it; row 0 is the bottom", x, y);
            }
            field_stack(field, x, *cells);
        }
    }
    return true;
}

samebot_status samebot_load_cells(samebot *bot, uint32_t width, uint32_t height,
                                  const uint8_t *cells) {
    Error *error = handle_begin(bot);
    if (width < 1 || width > FIELD_MAX_SIDE || height < 1 || height > FIELD_MAX_SIDE) {
        error_set(error, "a board cannot be %ux%u: each side is from 1 to %d", width, height,
                  FIELD_MAX_SIDE);
        return SAMEBOT_BAD_INPUT;
    }
    Field field = {0};
    if (!(field_init(&field, width, height) || error_no_memory(error)) ||
        !load_stack(&field, cells, error)) {
        field_free(&field);
        return handle_failure(bot);
    }
    Board board;
    board_adopt(&board, &field);
    return load_adopt(bot, &board);
}

samebot_status samebot_load_text(samebot *bot, const char *text, size_t length) {
    const ReaderOptions options = setup_reader(&bot->arguments);
    Board board;
    return reader_parse("text", text, length, &options, &board, handle_begin(bot))
               ? load_adopt(bot, &board)
               : handle_failure(bot);
}
