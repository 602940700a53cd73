/* Reads rows of cells as spreadsheets and people save them: split by tabs, semicolons, commas or
 * spaces, with or without quotes. */
#ifndef SAMEBOT_TOURNAMENT_REPORT_SHEET_H
#define SAMEBOT_TOURNAMENT_REPORT_SHEET_H

#include "base/text.h"

enum { SHEET_MAX_COLUMNS = 256 };

typedef struct {
    Text text;
    char *rest; /* of the text, which is cut into cells in place */
    char separator;
    uint32_t line; /* of the present row, from 1 */
    uint32_t count;
    const char *cells[SHEET_MAX_COLUMNS];
} Sheet;

/* Call sheet_free whether or not this succeeds. */
bool sheet_load(Sheet *sheet, const char *path, Error *error);
void sheet_free(Sheet *sheet);

/* Moves to the next row that is neither empty nor a `#` comment. Empty last cells do not count. */
bool sheet_next(Sheet *sheet);

#endif
