/* Rows of text cells, for the terminal or for a page. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_REPORT_TABLE_H
#define SAMEBOT_COMMANDS_TOURNAMENT_REPORT_TABLE_H

#include "base/text.h"

/* All zero is an empty table. The first row is the heading. */
typedef struct {
    uint32_t columns;
    uint32_t count; /* of cells, row by row */
    Text cells;     /* each ended by a NUL */
} Table;

/* Add all columns before any cell. */
void table_add_columns(Table *table, const char *const *headings, uint32_t count);
void table_add(Table *table, const char *format, ...) PRINTF_LIKE(2, 3);

/* The line under a list of `count` rows that was cut short, if it was. */
void table_add_rest(Text *text, uint32_t count, uint32_t most_rows);

/* Each appends the table and frees it. In text, the first column is set left and the rest right;
 * in JSON it is an array of arrays of strings. */
void table_finish_text(Table *table, Text *text);
void table_finish_json(Table *table, Text *text);

#endif
