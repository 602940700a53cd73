/* Goes from the right and from the top, where a move shifts the fewest blocks. */
#include "game/greedy.h"

#include <assert.h>
#include <string.h>

#include "base/numbers.h"

void greedy_begin(Greedy *greedy, Playout *playout) {
    assert(playout->task->rules.closing != CLOSING_RIGHT);
    greedy->playout = playout;
    memset(greedy->unsettled, true, sizeof greedy->unsettled);
    greedy->column = playout->field.columns;
}

static bool greedy_can_move(const Greedy *greedy) {
    return greedy->playout->count < greedy->playout->task->goal.max_moves;
}

static void greedy_remove(Greedy *greedy, Move move, uint32_t size) {
    const Field *field = &greedy->playout->field;
    const ColumnSpan span = field_span(field, &greedy->playout->flood, size);
    const uint32_t columns = field->columns;
    playout_take(greedy->playout, move, size);
    /* A new group has a block in a column that changed, or that moved left. */
    const uint32_t last = field->columns < columns ? columns - 1 : span.last;
    memset(greedy->unsettled + span.first, true, last - span.first + 1);
}

static void greedy_play_column(Greedy *greedy, uint32_t x) {
    const Field *field = &greedy->playout->field;
    const uint32_t min_group = greedy->playout->task->rules.min_group;
    const ptrdiff_t stride = field_stride(field);
    for (uint32_t y = field->heights[x]; y-- > 0 && greedy_can_move(greedy);) {
        const uint8_t *at = field->cells + field_index(field, x, y);
        if ((*at == at[-1]) | (*at == at[stride]) | (*at == at[-stride]) | (min_group < 2)) {
            const Move move = {(uint16_t)x, (uint16_t)y};
            const uint32_t size = field_group(field, &greedy->playout->flood, move);
            if (size >= min_group) {
                greedy_remove(greedy, move, size);
            }
        }
    }
}

bool greedy_advance(Greedy *greedy) {
    const uint32_t columns = greedy->playout->field.columns;
    for (uint32_t tried = 0; tried < columns && greedy_can_move(greedy); tried++) {
        greedy->column = (greedy->column == 0 ? columns : MIN(greedy->column, columns)) - 1;
        if (greedy->unsettled[greedy->column]) {
            greedy->unsettled[greedy->column] = false;
            greedy_play_column(greedy, greedy->column);
            return true;
        }
    }
    return false;
}
