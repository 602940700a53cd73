#include "commands/tournament/report/table.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "base/numbers.h"
#include "base/utf8.h"

void table_add(Table *table, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&table->cells, format, arguments);
    va_end(arguments);
    text_add_char(&table->cells, '\0');
    table->count += !table->cells.failed;
}

void table_add_columns(Table *table, const char *const *headings, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        table_add(table, "%s", headings[i]);
    }
    table->columns += count;
}

void table_add_rest(Text *text, uint32_t count, uint32_t most_rows) {
    if (count > most_rows) {
        text_printf(text, "and %" PRIu32 " more; --all lists them\n", count - most_rows);
    }
}

static void finish(Table *table, Text *text) {
    text->failed = text->failed || table->cells.failed;
    text_free(&table->cells);
}

/* Each column's width, or NULL if memory runs out. */
static size_t *measure_columns(const Table *table) {
    size_t *widths = calloc(table->columns, sizeof *widths);
    const char *cell = table->cells.data;
    for (uint32_t i = 0; widths && i < table->count; i++, cell += strlen(cell) + 1) {
        widths[i % table->columns] = MAX(widths[i % table->columns], utf8_count(cell));
    }
    return widths;
}

void table_finish_text(Table *table, Text *text) {
    size_t *widths = measure_columns(table);
    const char *cell = table->cells.data;
    text->failed |= !widths;
    for (uint32_t i = 0; widths && i < table->count; i++, cell += strlen(cell) + 1) {
        const uint32_t column = i % table->columns;
        const int padding = (int)(widths[column] - utf8_count(cell));
        if (column == 0) {
            text_printf(text, "%s%*s", cell, padding, "");
        } else {
            text_printf(text, "  %*s%s", padding, "", cell);
        }
        if (column + 1 == table->columns) {
            while (text->length > 0 && text->data[text->length - 1] == ' ') {
                text_truncate(text, text->length - 1);
            }
            text_add_char(text, '\n');
        }
    }
    free(widths);
    finish(table, text);
}

void table_finish_json(Table *table, Text *text) {
    const char *cell = table->cells.data;
    text_add(text, "[[");
    for (uint32_t i = 0; i < table->count; i++, cell += strlen(cell) + 1) {
        if (i > 0) {
            text_add(text, i % table->columns == 0 ? "],[" : ",");
        }
        json_add_string(text, cell);
    }
    text_add(text, "]]");
    finish(table, text);
}
