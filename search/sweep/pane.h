/* Copies of one window of the board, cheap to move in and to judge. */
#ifndef SAMEBOT_SEARCH_SWEEP_PANE_H
#define SAMEBOT_SEARCH_SWEEP_PANE_H

#include "search/sweep/grade.h"
#include "search/sweep/links.h"

enum {
    PANE_MAX_WIDTH = 24,
    PANE_MAX_GROUP = 24, /* larger ones are left alone */
    PANE_MARGIN = 2,     /* columns on each side that are seen but not changed */
    PANE_COLUMNS = PANE_MAX_WIDTH + 2 * PANE_MARGIN,
    PANE_MAX_CELLS = PANE_COLUMNS * (GRADE_MAX_ROWS + 2 * SWEEP_LANES) + 2 * SWEEP_LANES,
};

/* Where a window lies and what is wanted of it. All rows count from the board's floor. */
typedef struct {
    uint32_t x, columns;
    uint32_t floor, ceiling; /* a move has a block between these rows */
    uint32_t second_ceiling; /* and below this one, if it is of the second color */
    uint32_t top;            /* nothing counts from this row up */
    bool links;              /* TERM_LOOSE and TERM_LOST apply */
    uint8_t first, second;
    SweepWeights weights;
} PaneJob;

/* Only the first `bytes` of a pane, as its frame gives them, are in use. */
typedef struct {
    int32_t value; /* gained since the window was loaded */
    int32_t links_value;
    uint32_t hash;
    uint32_t columns; /* without the margins */
    int16_t scores[PANE_COLUMNS];
    uint16_t heights[PANE_COLUMNS]; /* on the whole board */
    uint64_t words[PANE_MAX_WIDTH + PANE_MARGIN];
    uint8_t cells[PANE_MAX_CELLS];
} Pane;

/* A move, and the pane that it leads to. */
typedef struct {
    int32_t value;
    uint32_t hash;
    uint16_t cell;
    uint16_t parent; /* the caller's */
} PaneMove;

/* What the panes of one window share. */
typedef struct {
    PaneJob job;
    Grader grader;
    Links links;
    uint32_t base;   /* the board's row at the bottom of each column */
    uint32_t rows;   /* that are judged */
    uint32_t stride; /* between columns; each begins with SWEEP_LANES empty cells */
    uint32_t min_group;
    size_t bytes;
    uint32_t steps; /* work done, for the caller to collect */
    uint32_t start_count;
    uint16_t starts[PANE_MAX_CELLS]; /* of the groups that are still to be previewed */
    uint32_t size;
    uint16_t group[PANE_MAX_GROUP + 4];
    uint8_t seen[PANE_MAX_CELLS];
    Pane scratch;
} PaneFrame;

/* Sets the frame up for a job, and copies the window into `pane`. */
void pane_load(PaneFrame *frame, Pane *pane, const SweepPlay *play, const PaneJob *job);

/* Gets the frame ready to preview the pane's moves. */
void pane_find_groups(PaneFrame *frame, const Pane *pane);

/* The next of those, or false. Its value is an upper bound until pane_refine. */
bool pane_preview(PaneFrame *frame, const Pane *pane, PaneMove *move);

/* Gives the move that was last previewed its exact value. */
void pane_refine(PaneFrame *frame, const Pane *pane, PaneMove *move);

void pane_play(PaneFrame *frame, Pane *child, const Pane *pane, PaneMove move);

/* Where a cell lies on the board, once the moves that led to its pane have been played there. */
Move pane_move(const PaneFrame *frame, uint16_t cell);

#endif
