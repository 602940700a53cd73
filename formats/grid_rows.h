/* The rows of a grid, once grid.c has found where they begin. */
#ifndef SAMEBOT_FORMATS_GRID_ROWS_H
#define SAMEBOT_FORMATS_GRID_ROWS_H

#include "formats/grid.h"

bool grid_add_row(Grid *grid, Cells *cells, const Row *row, Error *error);
ReaderStatus grid_take_row(Grid *grid, Cells *cells,
                           Error *error); /* adds `grid->row`, perhaps as the last */
ReaderStatus grid_complete(const Grid *grid, Cells *cells);

#endif
