#include "formats/board/board.h"

#include "base/numbers.h"

const char *const board_format_names[] = {"contest", "grid", "bgf", "tatham", NULL};

void board_adopt(Board *board, Field *field) {
    uint8_t old_colors[FIELD_MAX_COLORS + 1] = {0};
    *board = (Board){.field = *field};
    *field = (Field){0};
    field_renumber(&board->field, old_colors);
    for (uint32_t color = 1; color <= board->field.colors; color++) {
        board->labels[color] = old_colors[color];
    }
}

void board_free(Board *board) {
    field_free(&board->field);
    *board = (Board){0};
}

uint32_t board_numbers(const Board *board, uint32_t most, uint32_t numbers[FIELD_MAX_COLORS + 1]) {
    const uint32_t colors = board->field.colors;
    const uint32_t *labels = board->labels;
    bool all_fit = true;
    for (uint32_t color = 1; color <= colors; color++) {
        all_fit &= labels[color] >= 1 && labels[color] <= MIN(most, BOARD_MAX_LABEL);
    }
    uint32_t highest = 0;
    numbers[0] = 0;
    for (uint32_t color = 1; color <= colors; color++) {
        uint32_t rank = 1;
        for (uint32_t other = 1; other <= colors; other++) {
            rank += labels[other] < labels[color];
        }
        numbers[color] = all_fit ? labels[color] : rank;
        highest = MAX(highest, numbers[color]);
    }
    return highest;
}
