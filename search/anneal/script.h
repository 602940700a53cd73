/* A game that names each move by the original blocks that it takes, so that a move keeps its
 * meaning when the game is changed elsewhere. */
#ifndef SAMEBOT_SEARCH_ANNEAL_SCRIPT_H
#define SAMEBOT_SEARCH_ANNEAL_SCRIPT_H

#include "search/anneal/scoring.h"

/* What one move does to one original column. Masks have a bit for each row. */
typedef struct {
    uint16_t x, move;
    uint16_t size, before;        /* the move's blocks in all; those in columns to the left */
    uint16_t blocks, cells;       /* where its blocks here began; where they are when they go */
    uint16_t planes[BAND_PLANES]; /* the colors of the column afterwards */
    uint8_t color, count;
} Piece;

typedef struct {
    uint16_t size, move;
} LargestGroup;

typedef struct {
    Outcome outcome;
    int32_t value; /* see scoring.h */
    uint32_t left[BAND_COLORS];
    LargestGroup largest[BAND_COLORS];
    uint8_t gathered[BAND_GATHERED]; /* the colors with the largest groups, the largest first */
    uint32_t count;
    Piece pieces[]; /* by move, and then from left to right */
} Script;

/* A multiple of 64, with room for any game on this field. */
size_t script_bytes(const Field *field);

void script_copy(Script *script, const Script *source);

/* Works out all that follows from the pieces. */
void script_add_up(Script *script, const Task *task, const Scoring *scoring);

/* Equal for games that gather the same colors in the same order. */
uint32_t script_plan(const Script *script);

#endif
