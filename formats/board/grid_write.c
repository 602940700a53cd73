#include "formats/board/grid.h"

bool grid_write(const Board *board, const Rules *rules, Text *text, Error *error) {
    (void)rules;
    (void)error;
    const Field *field = &board->field;
    uint32_t numbers[FIELD_MAX_COLORS + 1];
    const uint32_t highest = board_numbers(board, FIELD_MAX_COLORS, numbers);
    text_printf(text, "%u %u", field->width, field->height);
    if (field->width != 3) { /* three numbers would pass for a row */
        text_printf(text, " %u", highest);
    }
    for (uint32_t y = field->height; y-- > 0;) {
        for (uint32_t x = 0; x < field->width; x++) {
            text_add_char(text, x == 0 ? '\n' : ' ');
            if (field_at(field, x, y) == 0) {
                text_add_char(text, '.');
            } else {
                text_add_integer(text, numbers[field_at(field, x, y)]);
            }
        }
    }
    text_add_char(text, '\n');
    return true;
}
