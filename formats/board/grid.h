/* One row a line, top row first, perhaps after titles and a header. */
#ifndef SAMEBOT_FORMATS_BOARD_GRID_H
#define SAMEBOT_FORMATS_BOARD_GRID_H

#include "formats/board/heading.h"

enum { GRID_MAX_TITLES = 100, GRID_MOST_HELD = 128 };

typedef struct {
    uint32_t start, length, number;
    bool is_ruled, is_after_blank;
} HeldLine;

/* All zero is ready. */
typedef struct {
    bool is_reading; /* the rows have begun; until then the lines are held */
    Text text;
    HeldLine held[GRID_MOST_HELD];
    uint32_t held_count;
    bool is_after_blank, is_after_size, is_after_prose; /* what the previous line was */
    uint32_t titles, title_line;         /* the lines passed over before a board of any format */
    Error reason;                        /* why the first line is no board, in case none follows */
    uint32_t count;                      /* a lone number among the titles, or 0 */
    bool has_index;                      /* each row begins with its number, as a data frame's do */
    bool has_names;                      /* its colors are words or emoji */
    uint32_t header_line, width, height; /* from the header; 0 without one */
    uint32_t ruled_line;                 /* a drawn line under the latest row, or 0 */
    uint32_t ruled_gaps;                 /* how many earlier rows had one under them */
    uint32_t indent;                     /* the blank fields before each row so far */
    Heading top;                         /* the first line after the titles */
    Row row;                             /* the latest line */
} Grid;

/* Takes a whole line, without its newline. READER_DONE means that the board ended with this line
 * or before it. */
ReaderStatus grid_push(Grid *grid, Cells *cells, const Line *line, Error *error);

/* At a deadline line or the end of the input. READER_MORE if no board has begun. */
ReaderStatus grid_end(Grid *grid, Cells *cells, Place place, Error *error);

/* True if a line that has no newline yet completes the rows that the header promised. */
bool grid_is_last_row(Grid *grid, const Cells *cells, const Line *line);

static inline bool grid_has_begun(const Grid *grid) {
    return grid->is_reading || grid->held_count > grid->is_after_prose;
}

/* Passes over the first `count` held lines, with a note if a board begins below them. False after
 * too many. */
bool grid_skip_titles(Grid *grid, Cells *noted, uint32_t count, Error *error);

bool grid_write(const Board *board, const Rules *rules, Text *text, Error *error);

/* These are in grid_rows.c, and only grid.c calls them. */
bool grid_begin(Grid *grid, Cells *cells, Role role, Error *error); /* takes `top` in its role */
ReaderStatus grid_take_line(Grid *grid, Cells *cells, const Line *line, Error *error);
ReaderStatus grid_complete(const Grid *grid, Cells *cells, Error *error);

#endif
