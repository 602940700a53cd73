/* Goes from the right and from the top, where a move shifts the fewest blocks. */
#include "search/greedy.h"

#include <string.h>

#include "base/numbers.h"

void greedy_begin(Greedy *greedy) {
    memset(greedy->unsettled, true, sizeof greedy->unsettled);
    greedy->column = greedy->field->columns;
}

static void greedy_remove(Greedy *greedy, Move move, uint32_t size) {
    Field *field = greedy->field;
    uint32_t low = UINT32_MAX;
    uint32_t high = 0;
    for (uint32_t i = 0; i < size; i++) {
        low = MIN(low, greedy->flood->cells[i]);
        high = MAX(high, greedy->flood->cells[i]);
    }
    const uint32_t columns = field->columns;
    field_remove(field, greedy->flood, size);
    /* A new group has a block in a column that changed, or that moved left. */
    const uint32_t first = field_cell(field, low).x;
    const uint32_t last = field->columns < columns ? columns - 1 : field_cell(field, high).x;
    memset(greedy->unsettled + first, true, last - first + 1);
    greedy->moves[greedy->count++] = move;
    greedy->score += rules_group(greedy->rules, size);
}

static void greedy_play_column(Greedy *greedy, uint32_t x) {
    const Field *field = greedy->field;
    const uint32_t min_group = greedy->rules->min_group;
    const ptrdiff_t stride = field_stride(field);
    for (uint32_t y = field->heights[x]; y-- > 0 && greedy->count < greedy->most_moves;) {
        const uint8_t *at = field->cells + field_index(field, x, y);
        if ((*at == at[-1]) | (*at == at[stride]) | (*at == at[-stride]) | (min_group < 2)) {
            const Move move = {(uint16_t)x, (uint16_t)y};
            const uint32_t size = field_group(field, greedy->flood, move);
            if (size >= min_group) {
                greedy_remove(greedy, move, size);
            }
        }
    }
}

bool greedy_advance(Greedy *greedy) {
    const uint32_t columns = greedy->field->columns;
    for (uint32_t tried = 0; tried < columns && greedy->count < greedy->most_moves; tried++) {
        greedy->column = (greedy->column == 0 ? columns : MIN(greedy->column, columns)) - 1;
        if (greedy->unsettled[greedy->column]) {
            greedy->unsettled[greedy->column] = false;
            greedy_play_column(greedy, greedy->column);
            return true;
        }
    }
    return false;
}
