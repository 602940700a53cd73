/* The board at any size: groups, removal and gravity. Every faster board is checked against it. */
#ifndef SAMEBOT_FIELD_H
#define SAMEBOT_FIELD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { FIELD_MAX_SIDE = 1024, FIELD_MAX_COLORS = 255 };

/* Any cell of a group: x from the left, y from the bottom. */
typedef struct {
    uint16_t x, y;
} Move;

/* Where the other columns go when one empties. */
typedef enum { CLOSING_LEFT, CLOSING_RIGHT, CLOSING_STAY } Closing;

/* The one rule for that: whether one of two neighboring columns moves into the other's place. */
static inline bool closing_shifts(Closing closing, bool left_is_filled, bool right_is_filled) {
    return left_is_filled != right_is_filled &&
           closing == (left_is_filled ? CLOSING_RIGHT : CLOSING_LEFT);
}

/* Cells lie column by column inside a border of empty cells, so neighbors need no range check. */
typedef struct {
    uint32_t width, height; /* the frame, which stays as blocks go */
    uint32_t colors;        /* colors are 1 to this; 0 is an empty cell */
    uint32_t columns;       /* up to the last that holds a block */
    uint32_t blocks;
    uint32_t *counts;  /* blocks by color, FIELD_MAX_COLORS + 1 entries */
    uint16_t *heights; /* blocks by column */
    uint8_t *cells;    /* see field_index */
} Field;

typedef struct {
    Move move; /* its leftmost cell, then the lowest */
    uint32_t size;
    uint8_t color;
} Group;

/* The caller's reusable buffers for flood fills. */
typedef struct {
    uint32_t *cells; /* the group that was last filled, as field_index values */
    uint8_t *seen;   /* all zero between calls */
} Flood;

static inline uint32_t field_stride(const Field *field) {
    return field->height + 1;
}

static inline uint32_t field_index(const Field *field, uint32_t x, uint32_t y) {
    return (x + 1) * field_stride(field) + y;
}

static inline Move field_cell(const Field *field, uint32_t index) {
    return (Move){(uint16_t)(index / field_stride(field) - 1),
                  (uint16_t)(index % field_stride(field))};
}

static inline uint8_t field_at(const Field *field, uint32_t x, uint32_t y) {
    return field->cells[field_index(field, x, y)];
}

/* An empty field. It, field_clone and flood_init return false when memory runs out. */
bool field_init(Field *field, uint32_t width, uint32_t height);
bool field_clone(Field *field, const Field *source);
void field_free(Field *field); /* safe on a zeroed field */

/* A field in field_bytes of the caller's memory, aligned for uint32_t. Not for field_free. */
size_t field_bytes(uint32_t width, uint32_t height);
void field_place(Field *field, uint32_t width, uint32_t height, void *memory);

void field_copy(Field *field, const Field *source); /* the frames must match */
bool field_equal(const Field *a, const Field *b);

/* Whether column x has the same blocks as the one to its left. */
bool field_is_twin(const Field *field, uint32_t x);

void field_stack(Field *field, uint32_t x, uint8_t color); /* puts a block on top of column x */

/* The first empty column that would have closed, or the width. A game starts with none. */
uint32_t field_open_gap(const Field *field, Closing closing);

void field_mirror(Field *field); /* left to right, within the frame */

/* Numbers the colors from 1 as they are met, column by column from the bottom left, so that no
 * search depends on the labels. `old_colors`, if given, gets each new color's former number. */
void field_renumber(Field *field, uint8_t old_colors[FIELD_MAX_COLORS + 1]);

bool flood_init(Flood *flood, const Field *field); /* for any field with the same frame */
void flood_free(Flood *flood);                     /* safe on a zeroed flood */

/* A smaller flood, which serves only this field and the positions that follow from it. It lies in
 * the caller's memory, as with field_place. */
size_t flood_bytes(const Field *field);
void flood_place(Flood *flood, const Field *field, void *memory);

/* Fills flood->cells with the group at `move` and returns its size: 0 where there is no block. */
uint32_t field_group(const Field *field, Flood *flood, Move move);

/* The same for the block at a field_index, but it stops soon after `most` cells, and leaves them
 * marked in flood->seen for the caller to clear. */
uint32_t field_mark(const Field *field, Flood *flood, uint32_t start, uint32_t most);

/* The columns of the `size` cells that field_group has just found. */
typedef struct {
    uint32_t first, last;
} ColumnSpan;
ColumnSpan field_span(const Field *field, const Flood *flood, uint32_t size);

/* Removes the `size` cells that field_group has just found. */
void field_remove(Field *field, const Flood *flood, uint32_t size, Closing closing);

/* Plays a move and returns the blocks removed: 0, with no change, if it is illegal. */
uint32_t field_play(Field *field, Flood *flood, Move move, uint32_t min_group, Closing closing);

/* Lists the legal moves, leftmost first, then lowest. `groups` holds blocks / min_group. */
uint32_t field_groups(const Field *field, Flood *flood, uint32_t min_group, Group *groups);

bool field_has_move(const Field *field, Flood *flood, uint32_t min_group);

/* The blocks of the commonest color. */
static inline uint32_t field_commonest_count(const Field *field) {
    uint32_t most = 0;
    for (uint32_t color = 1; color <= field->colors; color++) {
        most = field->counts[color] > most ? field->counts[color] : most;
    }
    return most;
}

/* The blocks of the next commonest color. They are as many if two colors tie. */
static inline uint32_t field_second_count(const Field *field) {
    uint32_t most = 0;
    uint32_t second = 0;
    for (uint32_t color = 1; color <= field->colors; color++) {
        const uint32_t lesser = field->counts[color] < most ? field->counts[color] : most;
        second = lesser > second ? lesser : second;
        most = field->counts[color] > most ? field->counts[color] : most;
    }
    return second;
}

#endif
