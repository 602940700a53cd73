#include "field.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { COUNT_BYTES = (FIELD_MAX_COLORS + 1) * sizeof(uint32_t) };

static size_t cell_bytes(uint32_t width, uint32_t height) {
    return (size_t)(width + 2) * (height + 1);
}

size_t field_bytes(uint32_t width, uint32_t height) {
    const size_t bytes = COUNT_BYTES + width * sizeof(uint16_t) + cell_bytes(width, height);
    return (bytes + 7) & ~(size_t)7;
}

void field_place(Field *field, uint32_t width, uint32_t height, void *memory) {
    memset(memory, 0, field_bytes(width, height));
    *field = (Field){.width = width, .height = height, .counts = memory};
    field->heights = (uint16_t *)(field->counts + FIELD_MAX_COLORS + 1);
    field->cells = (uint8_t *)(field->heights + width);
}

bool field_init(Field *field, uint32_t width, uint32_t height) {
    void *memory = malloc(field_bytes(width, height));
    *field = (Field){0};
    if (memory == NULL) {
        return false;
    }
    field_place(field, width, height, memory);
    return true;
}

bool field_clone(Field *field, const Field *source) {
    if (!field_init(field, source->width, source->height)) {
        return false;
    }
    field_copy(field, source);
    return true;
}

void field_free(Field *field) {
    free(field->counts);
    *field = (Field){0};
}

void field_copy(Field *field, const Field *source) {
    assert(field->width == source->width && field->height == source->height);
    const uint32_t columns = MAX(field->columns, source->columns);
    const uint32_t colors = MAX(field->colors, source->colors);
    memcpy(field->counts, source->counts, (colors + 1) * sizeof *field->counts);
    memcpy(field->heights, source->heights, columns * sizeof *field->heights);
    memcpy(field->cells, source->cells, field_index(field, columns, 0));
    field->colors = source->colors;
    field->columns = source->columns;
    field->blocks = source->blocks;
}

bool field_equal(const Field *a, const Field *b) {
    return a->width == b->width && a->height == b->height && a->columns == b->columns &&
           memcmp(a->cells, b->cells, field_index(a, a->columns, 0)) == 0;
}

bool field_is_twin(const Field *field, uint32_t x) {
    return x > 0 && memcmp(field->cells + field_index(field, x, 0),
                           field->cells + field_index(field, x - 1, 0), field->height) == 0;
}

void field_stack(Field *field, uint32_t x, uint8_t color) {
    field->cells[field_index(field, x, field->heights[x]++)] = color;
    field->counts[color]++;
    field->blocks++;
    field->columns = MAX(field->columns, x + 1);
    field->colors = MAX(field->colors, color);
}

uint32_t field_open_gap(const Field *field, Closing closing) {
    const uint16_t *heights = field->heights;
    for (uint32_t x = 1; x < field->width; x++) {
        if (closing_shifts(closing, heights[x - 1] > 0, heights[x] > 0)) {
            return x - (heights[x] > 0);
        }
    }
    return field->width;
}

static void trim_columns(Field *field) {
    while (field->columns > 0 && field->heights[field->columns - 1] == 0) {
        field->columns--;
    }
}

void field_mirror(Field *field) {
    uint8_t held[FIELD_MAX_SIDE];
    for (uint32_t x = 0, other = field->width - 1; x < other; x++, other--) {
        uint8_t *left = field->cells + field_index(field, x, 0);
        uint8_t *right = field->cells + field_index(field, other, 0);
        const uint16_t height = field->heights[x];
        memcpy(held, left, field->height);
        memcpy(left, right, field->height);
        memcpy(right, held, field->height);
        field->heights[x] = field->heights[other];
        field->heights[other] = height;
    }
    field->columns = field->width;
    trim_columns(field);
}

void field_renumber(Field *field, uint8_t old_colors[FIELD_MAX_COLORS + 1]) {
    uint8_t new_colors[FIELD_MAX_COLORS + 1] = {0};
    uint8_t colors = 0;
    memset(field->counts, 0, COUNT_BYTES);
    for (uint32_t x = 0; x < field->columns; x++) {
        uint8_t *column = field->cells + field_index(field, x, 0);
        for (uint32_t y = 0; y < field->heights[x]; y++) {
            if (new_colors[column[y]] == 0) {
                new_colors[column[y]] = ++colors;
                if (old_colors != NULL) {
                    old_colors[colors] = column[y];
                }
            }
            column[y] = new_colors[column[y]];
            field->counts[column[y]]++;
        }
    }
    field->colors = colors;
}

/* One entry more than the group, since a fill writes its next entry before it knows to keep it. */
static size_t flood_bytes_for(const Field *field, size_t largest_group) {
    return (largest_group + 1) * sizeof(uint32_t) + cell_bytes(field->width, field->height);
}

static void flood_place_for(Flood *flood, const Field *field, size_t largest_group, void *memory) {
    flood->cells = memory;
    flood->seen = (uint8_t *)(flood->cells + largest_group + 1);
    memset(flood->seen, 0, cell_bytes(field->width, field->height));
}

size_t flood_bytes(const Field *field) {
    return flood_bytes_for(field, field_commonest_count(field));
}

void flood_place(Flood *flood, const Field *field, void *memory) {
    flood_place_for(flood, field, field_commonest_count(field), memory);
}

bool flood_init(Flood *flood, const Field *field) {
    const size_t cells = (size_t)field->width * field->height;
    void *memory = malloc(flood_bytes_for(field, cells));
    *flood = (Flood){0};
    if (memory == NULL) {
        return false;
    }
    flood_place_for(flood, field, cells, memory);
    return true;
}

void flood_free(Flood *flood) {
    free(flood->cells);
    *flood = (Flood){0};
}

uint32_t field_mark(const Field *field, Flood *flood, uint32_t start, uint32_t most) {
    const uint8_t *cells = field->cells;
    const uint8_t color = cells[start];
    const uint32_t stride = field_stride(field);
    uint32_t *group = flood->cells;
    uint8_t *seen = flood->seen;
    uint32_t size = 1;
    group[0] = start;
    seen[start] = 1;
    for (uint32_t i = 0; i < size && size <= most; i++) {
        const uint32_t at = group[i];
        const uint32_t sides[] = {at + 1, at - 1, at + stride, at - stride};
        for (size_t side = 0; side < COUNT_OF(sides); side++) {
            /* Without a branch: on a random board it could not be predicted. */
            const uint8_t joins = (uint8_t)((cells[sides[side]] == color) & ~seen[sides[side]]);
            group[size] = sides[side];
            seen[sides[side]] |= joins;
            size += joins;
        }
    }
    return size;
}

uint32_t field_group(const Field *field, Flood *flood, Move move) {
    if (move.x >= field->columns || move.y >= field->heights[move.x]) {
        return 0;
    }
    const uint32_t size = field_mark(field, flood, field_index(field, move.x, move.y), UINT32_MAX);
    for (uint32_t i = 0; i < size; i++) {
        flood->seen[flood->cells[i]] = 0;
    }
    return size;
}

/* Closes the holes of a column, moving each run of blocks between them at once. */
static void settle(Field *field, uint32_t x) {
    uint8_t *const column = field->cells + field_index(field, x, 0);
    const size_t height = field->heights[x];
    size_t kept = strlen((const char *)column);
    for (size_t y = kept; y < height; y++) {
        if (column[y] != 0) {
            const size_t run = strlen((const char *)column + y);
            memmove(column + kept, column + y, run);
            kept += run;
            y += run;
        }
    }
    memset(column + kept, 0, height - kept);
    field->heights[x] = (uint16_t)kept;
}

/* Closes the gaps of a span, working outward from the side that the columns move to. */
static void close_empty_columns(Field *field, ColumnSpan span, Closing closing) {
    const bool leftward = closing_shifts(closing, false, true);
    const uint32_t step = leftward ? 1 : UINT32_MAX;
    uint32_t kept = leftward ? span.first : span.last;
    for (uint32_t x = kept; closing != CLOSING_STAY && x < field->columns; x += step) {
        const uint16_t height = field->heights[x];
        if (height > 0) {
            uint8_t *from = field->cells + field_index(field, x, 0);
            memcpy(field->cells + field_index(field, kept, 0), from, height);
            memset(from, 0, height);
            field->heights[x] = 0;
            field->heights[kept] = height;
            kept += step;
        }
    }
    trim_columns(field);
}

ColumnSpan field_span(const Field *field, const Flood *flood, uint32_t size) {
    uint32_t low = flood->cells[0];
    uint32_t high = low;
    for (uint32_t i = 1; i < size; i++) {
        low = MIN(low, flood->cells[i]);
        high = MAX(high, flood->cells[i]);
    }
    return (ColumnSpan){field_cell(field, low).x, field_cell(field, high).x};
}

void field_remove(Field *field, const Flood *flood, uint32_t size, Closing closing) {
    const ColumnSpan span = field_span(field, flood, size);
    const uint8_t color = field->cells[flood->cells[0]];
    assert(size > 0 && field->counts[color] >= size);
    field->counts[color] -= size;
    field->blocks -= size;
    for (uint32_t i = 0; i < size; i++) {
        assert(field->cells[flood->cells[i]] == color);
        field->cells[flood->cells[i]] = 0;
    }
    ColumnSpan emptied = {UINT32_MAX, 0};
    for (uint32_t x = span.first; x <= span.last; x++) {
        settle(field, x);
        if (field->heights[x] == 0) {
            emptied = (ColumnSpan){MIN(emptied.first, x), x};
        }
    }
    if (emptied.first != UINT32_MAX) {
        close_empty_columns(field, emptied, closing);
    }
}

uint32_t field_play(Field *field, Flood *flood, Move move, uint32_t min_group, Closing closing) {
    const uint32_t size = field_group(field, flood, move);
    if (size == 0 || size < min_group) {
        return 0;
    }
    field_remove(field, flood, size, closing);
    return size;
}

/* Finds up to `most` legal moves. */
static uint32_t find_groups(const Field *field, Flood *flood, uint32_t min_group, Group *groups,
                            uint32_t most) {
    const uint32_t stride = field_stride(field);
    const uint8_t *cells = field->cells;
    uint32_t count = 0;
    for (uint32_t x = 0; x < field->columns && count < most; x++) {
        const uint32_t bottom = field_index(field, x, 0);
        for (uint32_t y = 0; y < field->heights[x] && count < most; y++) {
            /* A group is first met at a cell whose partners are above it or to its right. */
            const uint32_t at = bottom + y;
            const bool paired = (cells[at] == cells[at + 1]) | (cells[at] == cells[at + stride]);
            if ((paired | (min_group < 2)) & !flood->seen[at]) {
                const uint32_t size = field_mark(field, flood, at, UINT32_MAX);
                if (size >= min_group) {
                    groups[count++] = (Group){{(uint16_t)x, (uint16_t)y}, size, cells[at]};
                }
            }
        }
    }
    memset(flood->seen, 0, field_index(field, field->columns, 0));
    return count;
}

uint32_t field_groups(const Field *field, Flood *flood, uint32_t min_group, Group *groups) {
    return find_groups(field, flood, min_group, groups, UINT32_MAX);
}

bool field_has_move(const Field *field, Flood *flood, uint32_t min_group) {
    Group first;
    return find_groups(field, flood, min_group, &first, 1) > 0;
}
