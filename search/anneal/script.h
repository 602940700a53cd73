/* A game that names each move by the original blocks that it takes, so that a move keeps its
 * meaning when the game is changed elsewhere. Each column has its own list of moves, and knows only
 * how these fall between its neighbors'. There is no order of the whole, so a change is local.
 *
 * Equal neighboring columns always move together, and become one of greater weight. If columns are
 * too tall for a band, the script starts after the first moves of the game: its prefix. */
#ifndef SAMEBOT_SEARCH_ANNEAL_SCRIPT_H
#define SAMEBOT_SEARCH_ANNEAL_SCRIPT_H

#include "search/anneal/scoring.h"

/* A column at some moment. */
typedef struct {
    uint16_t column;
    uint8_t played; /* pieces; so this also names its next piece */
    bool joins;     /* in a piece's link: that piece is part of the same move */
} Link;

/* What one move does to one column. */
typedef struct {
    uint64_t rest;     /* the blocks that the column has left afterwards */
    uint64_t cells;    /* where the move's blocks are when they go */
    Link links[SIDES]; /* the nearest columns that have not closed, just before the move */
    uint32_t size;     /* its blocks in this column, by weight */
    uint8_t color;
} Piece;

typedef struct {
    BandColumn band;
    uint32_t first_piece; /* there is room for one for each block */
} ScriptColumn;

typedef struct {
    Outcome outcome;
    int32_t value; /* see scoring.h */
    Totals totals; /* of all moves */
    uint32_t left[FIELD_MAX_COLORS + 1];

    uint32_t width; /* columns, from 1; on either side is a wall, which has no block */
    Closing closing;
    uint32_t prefix_count;
    Move *prefix;
    ScriptColumn *columns;
    uint8_t *counts; /* of each column's pieces */
    Piece *pieces;
} Script;

/* A multiple of 64, with room for any game of the task. */
size_t script_bytes(const Task *task);
Script *script_place(const Task *task, void *memory);

static inline Piece *script_piece(const Script *script, Link at) {
    return &script->pieces[script->columns[at.column].first_piece + at.played];
}

/* NULL if the column has played all its pieces. */
static inline const Piece *script_next(const Script *script, Link at) {
    return at.played < script->counts[at.column] ? script_piece(script, at) : NULL;
}

static inline uint64_t script_blocks(const Script *script, Link at) {
    return at.played > 0 ? script_piece(script, at)[-1].rest
                         : script->columns[at.column].band.blocks;
}

static inline uint64_t script_leftovers(const Script *script, uint32_t column) {
    return script_blocks(script, (Link){(uint16_t)column, script->counts[column], false});
}

/* Whether a column that has these blocks left is no longer there. */
static inline bool script_closes(const Script *script, uint64_t blocks) {
    return closing_shifts(script->closing, blocks != 0, true);
}

/* Whether a column's next piece comes after the next piece of its right neighbor, `right`. */
static inline bool piece_waits(const Piece *piece, Link right) {
    return piece == NULL || piece->links[SIDE_RIGHT].column != right.column ||
           piece->links[SIDE_RIGHT].played != right.played;
}

/* The size of a piece, and of the rest of its move on that side. */
uint32_t script_size_toward(const Script *script, const Piece *piece, Side side);

void script_copy(Script *script, const Script *source);

/* Takes the pieces of the columns from `first` to just before `end` from a script with the same
 * columns. */
void script_splice(Script *script, const Script *source, uint32_t first, uint32_t end);

/* Adds `sign` times these blocks of a column to their colors' entries, and to entry 0. */
void script_count_blocks(const BandColumn *column, uint32_t planes, uint64_t blocks, int32_t sign,
                         uint32_t *counts);

/* These work out `left`, and the totals of a script that has no prefix, from the pieces. */
void script_count_left(Script *script, const Scoring *scoring);
void script_count_moves(Script *script, const Scoring *scoring);

/* Works out the outcome and the value from those. */
void script_add_up(Script *script, const Scoring *scoring);

/* Writes the moves as the field takes them. */
void script_write(const Script *script, Move *moves);

#endif
