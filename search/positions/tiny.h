/* A board of up to about 11x10 in a few words, for searches that visit millions of positions and
 * must tell them apart exactly.
 *
 * A position is one pair of words for each bit of a color. The first word of a pair holds the even
 * columns and the second the odd ones, so a shift sideways never carries from word to word. A
 * column takes one bit more than its height: in the first pair, a 1 just above the top block marks
 * where the column ends; a column that has closed has no mark. Equal boards have equal words. */
#ifndef SAMEBOT_SEARCH_POSITIONS_TINY_H
#define SAMEBOT_SEARCH_POSITIONS_TINY_H

#include "game/game.h"

enum { TINY_MAX_COLUMNS = 64, TINY_MAX_COLORS = 16, TINY_MAX_WORDS = 8, TINY_MAX_GROUPS = 128 };

typedef struct {
    uint64_t even, odd;
} TinyCells;

typedef struct {
    TinyCells cells;
    uint32_t size;
    uint8_t color;
} TinyGroup;

/* The layout that all positions of one game share. */
typedef struct {
    uint32_t words, colors, columns, stride;
    Closing closing;
    uint64_t bottoms, tops; /* the lowest and the highest bit of every column */
    uint64_t stays[6];      /* bits that a shift down by 2^i has not brought from another column */
    uint8_t lanes[64];      /* which of a word's columns each bit is in */
    TinyCells before[TINY_MAX_COLUMNS + 3]; /* the columns left of each */
} Tiny;

bool tiny_init(Tiny *tiny, const Task *task); /* false if its field does not fit */

void tiny_pack(const Tiny *tiny, const Field *field, uint64_t *position);
void tiny_unpack(const Tiny *tiny, const uint64_t *position, Field *empty_field);
void tiny_count(const Tiny *tiny, const uint64_t *position, uint32_t *counts); /* by color */

/* Lists the legal moves, except groups that lie wholly in `skipped`. The cells of the other groups
 * are taken out of `skipped`. */
uint32_t tiny_groups(const Tiny *tiny, const uint64_t *position, uint32_t min_group,
                     TinyCells *skipped, TinyGroup *groups);

uint32_t tiny_width(const Tiny *tiny, const uint64_t *position); /* the columns that it has left */

/* Copies `count` columns, from column `first` on, into a position of their own. */
void tiny_cut(const Tiny *tiny, const uint64_t *position, uint32_t first, uint32_t count,
              uint64_t *part);

Move tiny_move(const Tiny *tiny, TinyCells group); /* its leftmost cell, then the lowest */

/* Removes a group. Returns the cells out of its reach: a group that lies wholly there is the same
 * before and after, and the two moves can be played in either order. */
TinyCells tiny_play(const Tiny *tiny, const uint64_t *position, TinyCells group, uint64_t *child);

#endif
