/* Reads rows of cells as spreadsheets and people save them: split by tabs, semicolons, commas, bars
 * or spaces, with or without quotes. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_REPORT_SHEET_H
#define SAMEBOT_COMMANDS_TOURNAMENT_REPORT_SHEET_H

#include "base/text.h"

typedef struct {
    uint32_t line;   /* from 1 */
    uint32_t count;  /* of cells, without empty last ones */
    uint32_t fields; /* with them */
    size_t first;    /* in the sheet's cells */
} SheetRow;

/* Its rows leave out empty lines, `#` comments and the rule under a Markdown heading. */
typedef struct {
    Text text; /* cut into cells in place */
    const char **cells;
    size_t cell_count;
    SheetRow *rows;
    uint32_t row_count;
} Sheet;

/* Call sheet_free whether or not this succeeds. */
bool sheet_load(Sheet *sheet, const char *path, Error *error);
void sheet_free(Sheet *sheet);

/* Empty past the row's end. */
static inline const char *sheet_cell(const Sheet *sheet, const SheetRow *row, uint32_t column) {
    return column < row->count ? sheet->cells[row->first + column] : "";
}

#endif
