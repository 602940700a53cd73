/* A *subboard* is a copy of one window of the board, in which moves are cheap to make and to judge.
 * It holds only some rows, so it does not see the blocks that fall in from far above. */
#ifndef SAMEBOT_SEARCH_SWEEP_SUBBOARD_H
#define SAMEBOT_SEARCH_SWEEP_SUBBOARD_H

#include "search/sweep/links.h"
#include "search/sweep/terms.h"

enum {
    SUBBOARD_MAX_SPAN = 24,
    SUBBOARD_MAX_GROUP = 24, /* larger ones are left alone */
    SUBBOARD_MARGIN = 2,     /* columns on each side that are seen but not changed */
    SUBBOARD_COLUMNS = SUBBOARD_MAX_SPAN + 2 * SUBBOARD_MARGIN,
    SUBBOARD_MAX_CELLS = SUBBOARD_COLUMNS * (TERMS_MAX_ROWS + 2 * SWEEP_LANES) + 2 * SWEEP_LANES,
};

/* Where a window lies and what is wanted of it. All rows count from the board's floor. */
typedef struct {
    uint32_t x, columns;
    uint32_t floor, ceiling; /* a move must have a block between these rows */
    uint32_t second_ceiling; /* the ceiling for moves of the second color */
    uint32_t top;            /* nothing counts from this row up */
    bool links;              /* TERM_LOOSE and TERM_LOST apply */
    uint8_t first, second;
    SweepWeights weights;
} SubboardJob;

/* Only the first `bytes` of a subboard are in use. Its frame says how many that is. */
typedef struct {
    int32_t value; /* gained since the window was loaded */
    int32_t links_value;
    uint32_t hash;
    uint32_t columns; /* without the margins */
    int16_t scores[SUBBOARD_COLUMNS];
    uint16_t heights[SUBBOARD_COLUMNS]; /* on the whole board */
    uint64_t words[SUBBOARD_MAX_SPAN + SUBBOARD_MARGIN];
    uint8_t cells[SUBBOARD_MAX_CELLS];
} Subboard;

/* A move, and the subboard that it leads to. */
typedef struct {
    int32_t value;
    uint32_t hash;
    uint16_t cell;
    uint16_t parent; /* not used here; the beam notes the move's subboard in it */
} SubboardMove;

/* What the subboards of one window share. */
typedef struct {
    SubboardJob job;
    TermLanes lanes;
    Links links;
    uint32_t base;   /* the board's row at the bottom of each column */
    uint32_t rows;   /* how many are judged, from the base up */
    uint32_t stride; /* between columns; each begins with SWEEP_LANES empty cells */
    uint32_t min_group;
    Closing closing;
    size_t bytes;
    uint32_t ticks; /* work done, in fractions of a position, for the caller to collect */
    uint32_t start_count;
    uint16_t starts[SUBBOARD_MAX_CELLS]; /* of the groups that are still to be previewed */
    uint32_t size;
    uint16_t group[SUBBOARD_MAX_GROUP + 4];
    uint8_t seen[SUBBOARD_MAX_CELLS];
    Subboard scratch;
} SubboardFrame;

/* Sets the frame up for a job, and copies the window into `subboard`. */
void subboard_load(SubboardFrame *frame, Subboard *subboard, const SweepPlay *play,
                   const SubboardJob *job);

/* Gets the frame ready to preview the subboard's moves. */
void subboard_find_groups(SubboardFrame *frame, const Subboard *subboard);

/* Judges the next move without making all of its subboard. False if there is none left. The value
 * is an upper bound until subboard_refine. */
bool subboard_preview(SubboardFrame *frame, const Subboard *subboard, SubboardMove *move);

/* Gives the move that was last previewed its exact value. */
void subboard_refine(SubboardFrame *frame, const Subboard *subboard, SubboardMove *move);

void subboard_play(SubboardFrame *frame, Subboard *child, const Subboard *subboard,
                   SubboardMove move);

/* Where a cell lies on the board, once the moves that led to its subboard are played there. */
Move subboard_move(const SubboardFrame *frame, uint16_t cell);

#endif
