/* One row a line, top row first, perhaps after titles and a header. */
#ifndef SAMEBOT_FORMATS_GRID_H
#define SAMEBOT_FORMATS_GRID_H

#include "formats/row.h"

typedef enum {
    GRID_SEEKING,
    GRID_HOLDING, /* `first` may be a title, a header or a row: the next line tells */
    GRID_READING,
} GridState;

/* The lines passed over before a board of any format. */
typedef struct {
    uint32_t count, first_line;
    Error reason;          /* why the first is no board */
    Error damage;          /* why the latest is no row, in case it was meant as one */
    uint32_t damage_width; /* how many cells it would have had; 0 if it is nothing like a row */
    bool damage_separated;
} GridTitles;

/* All zero but for the options is ready. */
typedef struct {
    ReaderOptions options;
    GridState state;
    GridTitles titles;
    bool blank_after_first;
    uint32_t header_line;           /* 0 with no header */
    uint32_t width, height, colors; /* as the header gives them */
    uint32_t indent;
    uint32_t capitals, smalls, lower_letters; /* as in Row; the last leaves out the top row */
    bool separated, has_long_number;          /* of the rows so far */
    Row first, row;
} Grid;

/* Takes a whole line, without its newline. READER_DONE means that the board ended with this line
 * or before it. */
ReaderStatus grid_push(Grid *grid, Cells *cells, const char *text, size_t length, uint32_t line,
                       Error *error);

/* At a deadline line or the end of the input. READER_MORE if no board has begun. */
ReaderStatus grid_end(Grid *grid, Cells *cells, Place place, Error *error);

/* True if a line that has no newline yet completes the rows that the header promised. Until the
 * input has paused, it must also be plain that its last cell cannot go on. */
bool grid_is_last_row(Grid *grid, const Cells *cells, const char *text, size_t length,
                      bool has_paused);

static inline bool grid_ignores_blank_lines(const Grid *grid, const Cells *cells) {
    return cells->height == 0 && (grid->state != GRID_HOLDING || grid->blank_after_first);
}

/* Another format begins here, so all lines so far were titles. */
void grid_yield(Grid *grid, Cells *cells);

bool grid_write(const Board *board, const Rules *rules, Text *text, Error *error);

#endif
