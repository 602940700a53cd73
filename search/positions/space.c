/* A board that is not tiny is packed column by column, each ended by a cell of color 0. */
#include "search/positions/space.h"

#include <string.h>

static uint32_t space_cell_bits(const Field *field) {
    uint32_t bits = 1;
    while (field->colors >> bits != 0) {
        bits++;
    }
    return bits;
}

uint32_t space_words(const Field *field, bool has_depth) {
    Tiny tiny;
    /* One more cell than the columns need makes an empty column, which ends the board. */
    const uint32_t plain = (field->blocks + field->columns) / (64 / space_cell_bits(field)) + 1;
    return (tiny_init(&tiny, field) ? tiny.words : plain) + has_depth;
}

void space_init(Space *space, Desk *desk, bool has_depth) {
    const Field *field = desk->task->field;
    space->desk = desk;
    space->words = space_words(field, has_depth);
    space->has_depth = has_depth;
    space->is_tiny = tiny_init(&space->tiny, field);
    space->bits = space_cell_bits(field);
}

bool space_needs_depth(const Task *task) {
    return task->goal.objective == OBJECTIVE_MOVES ||
           task->goal.max_moves < task->field->blocks / task->rules.min_group;
}

static void space_pack_plain(const Space *space, const Field *field, uint64_t *position) {
    const uint32_t bits = space->bits;
    uint32_t shift = 0;
    memset(position, 0, space->words * sizeof *position);
    for (uint32_t x = 0; x < field->columns; x++) {
        const uint8_t *column = field->cells + field_index(field, x, 0);
        const uint32_t height = field->heights[x];
        for (uint32_t y = 0; y <= height; y++) {
            *position |= (uint64_t)column[y] << shift;
            shift += bits;
            if (shift + bits > 64) {
                shift = 0;
                position++;
            }
        }
    }
}

void space_pack(const Space *space, const Field *field, uint64_t depth, uint64_t *position) {
    if (space->is_tiny) {
        tiny_pack(&space->tiny, field, position);
    } else {
        space_pack_plain(space, field, position);
    }
    if (space->has_depth) {
        position[space->words - 1] = depth;
    }
}

static void space_unpack_plain(const Space *space, const uint64_t *position, Field *field) {
    const uint32_t bits = space->bits;
    uint32_t shift = 0;
    uint32_t x = 0;
    while (x <= field->columns) {
        const uint8_t color = (uint8_t)((*position >> shift) & ((1U << bits) - 1));
        if (color == 0) {
            x++;
        } else {
            field_stack(field, x, color);
        }
        shift += bits;
        if (shift + bits > 64) {
            shift = 0;
            position++;
        }
    }
}

void space_unpack(Space *space, const uint64_t *position) {
    Field *field = &space->desk->field;
    memset(field->cells, 0, field_index(field, field->columns, 0));
    memset(field->heights, 0, field->columns * sizeof *field->heights);
    memset(field->counts, 0, (field->colors + 1) * sizeof *field->counts);
    field->columns = 0;
    field->blocks = 0;
    if (space->is_tiny) {
        tiny_unpack(&space->tiny, position, field);
    } else {
        space_unpack_plain(space, position, field);
    }
}

void space_count(Space *space, const uint64_t *position, uint32_t *counts) {
    const Field *field = &space->desk->field;
    if (space->is_tiny) {
        tiny_count(&space->tiny, position, counts);
    } else {
        space_unpack(space, position);
        memcpy(counts, field->counts, (field->colors + 1) * sizeof *counts);
    }
}

uint32_t space_list(Space *space, const uint64_t *position, TinyCells *skipped) {
    Desk *desk = space->desk;
    const uint32_t min_group = desk->task->rules.min_group;
    if (space->is_tiny) {
        return tiny_groups(&space->tiny, position, min_group, skipped, space->groups);
    }
    space_unpack(space, position);
    return field_groups(&desk->field, &desk->flood, min_group, desk->groups);
}

Move space_move(const Space *space, const Branch *branch) {
    return space->is_tiny ? tiny_move(&space->tiny, branch->cells) : branch->move;
}

TinyCells space_play(Space *space, const uint64_t *position, const Branch *branch,
                     uint64_t *child) {
    Desk *desk = space->desk;
    TinyCells untouched = {0, 0};
    if (space->is_tiny) {
        untouched = tiny_play(&space->tiny, position, branch->cells, child);
    } else {
        space_unpack(space, position);
        field_play(&desk->field, &desk->flood, branch->move, 1);
        space_pack_plain(space, &desk->field, child);
    }
    if (space->has_depth) {
        child[space->words - 1] = position[space->words - 1] + 1;
    }
    return untouched;
}
