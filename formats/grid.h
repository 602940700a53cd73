/* One row a line, top row first, perhaps after titles and a header. */
#ifndef SAMEBOT_FORMATS_GRID_H
#define SAMEBOT_FORMATS_GRID_H

#include "formats/heading.h"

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
    uint32_t last_count, last_indent; /* of the latest, in case it heads the columns */
} GridTitles;

/* All zero is ready. */
typedef struct {
    GridState state;
    GridTitles titles;
    bool blank_after_first;
    uint32_t count, count_line; /* a lone number that came first; 0 if none did */
    /* A header of the grid just before: see grid_check_sequel. */
    uint32_t doubtful_line, doubtful_width;
    bool expects_header; /* after a count of boards, or a grid that had one */
    bool has_heading;    /* a line that numbers the columns has been skipped */
    bool has_index;      /* each row begins with its number, as a data frame's do */
    bool is_numbered;    /* the rows so far could do so */
    uint32_t first_number;
    uint32_t header_line;           /* 0 with no header */
    uint32_t width, height, colors; /* as the header gives them */
    uint32_t indent;
    uint32_t capitals, smalls, lower_letters; /* as in Row; the last leaves out the top row */
    bool separated, has_long_number, has_names, has_plain; /* of the rows so far */
    Row first, row;
} Grid;

/* Takes a whole line, without its newline. READER_DONE means that the board ended with this line
 * or before it. */
ReaderStatus grid_push(Grid *grid, Cells *cells, const Line *line, Error *error);

/* At a deadline line or the end of the input. READER_MORE if no board has begun. */
ReaderStatus grid_end(Grid *grid, Cells *cells, Place place, Error *error);

/* True if a line that has no newline yet completes the rows that the header promised. Until the
 * input has paused, it must also be plain that its last cell cannot go on. */
bool grid_is_last_row(Grid *grid, const Cells *cells, const Line *line, bool has_paused);

/* True if the header ends in as many blank cells as would make it a row. One row too many then
 * shows that it was one, so the next grid checks its first line. */
bool grid_header_is_doubtful(const Grid *grid);
bool grid_check_sequel(Grid *grid, const Line *line, Error *error);

static inline bool grid_ignores_blank_lines(const Grid *grid, const Cells *cells) {
    return cells->height == 0 && (grid->state != GRID_HOLDING || grid->blank_after_first);
}

/* Another format begins here, so all lines so far were titles. */
void grid_yield(Grid *grid, Cells *cells);

bool grid_write(const Board *board, const Rules *rules, Text *text, Error *error);

/* grid_rows.c, for grid.c. */
bool grid_add_row(Grid *grid, Cells *cells, const Row *row, Error *error);
ReaderStatus grid_take_row(Grid *grid, Cells *cells,
                           Error *error); /* adds `grid->row`, perhaps as the last */
ReaderStatus grid_complete(const Grid *grid, Cells *cells);

#endif
