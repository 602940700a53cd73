#include "commands/tournament/report/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/utf8.h"
#include "formats/text/decoder.h"

enum { MAX_BYTES = 64 << 20 };

/* A decimal comma or a title may bring in a comma or a space, but hardly a tab or a semicolon. */
static char find_separator(const char *text) {
    const size_t length = strlen(text);
    const char *last_line = text + length;
    while (last_line > text && strchr(" \r\n", last_line[-1])) {
        last_line--;
    }
    while (last_line > text && !strchr("\r\n", last_line[-1])) {
        last_line--;
    }
    const char *const samples[] = {last_line, text};
    for (size_t i = 0; i < 2; i++) {
        for (const char *separator = "\t;,|"; *separator; separator++) {
            if (strchr(samples[i], *separator)) {
                return *separator;
            }
        }
    }
    return ' ';
}

/* UTF-16 is decoded to ASCII. UTF-8 is left as it is, so that it can name any board. */
static void decode_wide(Text *text) {
    Decoder decoder = {0};
    Text plain = {0};
    char out[DECODER_MAX_OUTPUT];
    for (size_t i = 0; i < text->length; i++) {
        text_append(&plain, out, decoder_push(&decoder, (uint8_t)text->data[i], out));
    }
    text_append(&plain, out, decoder_finish(&decoder, out));
    text_free(text);
    *text = plain;
}

/* Unquotes the cell at `at` in place, and returns where the next begins, or NULL. */
static char *cut_cell(char *at, char separator) {
    char *const start = at;
    char *to = at;
    bool quoted = false;
    for (at += strspn(at, " "); *at && (quoted || *at != separator); at++) {
        if (*at == '"' && quoted && at[1] == '"') {
            *to++ = *at++;
        } else if (*at == '"' && (quoted || to == start)) {
            quoted = !quoted;
        } else {
            *to++ = *at;
        }
    }
    char *next = *at ? at + 1 : NULL;
    while (to > start && to[-1] == ' ') {
        to--;
    }
    *to = '\0';
    return next;
}

/* Markdown frames a row in bars, and sets the best figure in bold. */
static void cut_row(Sheet *sheet, char *line, uint32_t number, char separator) {
    SheetRow row = {.line = number, .first = sheet->cell_count};
    const bool is_markdown = separator == '|' && line[strspn(line, " ")] == '|';
    if (separator == '|' && line[strspn(line, "|-: ")] == '\0') {
        return;
    }
    for (line = is_markdown ? strchr(line, '|') + 1 : line; line; row.fields++) {
        char *cell = line;
        line = cut_cell(line, separator);
        for (size_t end = strlen(cell);
             is_markdown && end > 2 && strchr("*`", *cell) && cell[end - 1] == *cell; end -= 2) {
            cell++ [end - 1] = '\0';
        }
        sheet->cells[row.first + row.fields] = cell;
        row.count = *cell ? row.fields + 1 : row.count;
    }
    row.fields -= row.fields > row.count && (is_markdown || separator == ' ');
    if (row.count > 0 && *sheet->cells[row.first] != '#') {
        sheet->rows[sheet->row_count++] = row;
        sheet->cell_count += row.count;
    }
}

static bool cut_rows(Sheet *sheet, char *rest, Error *error) {
    const char separator = find_separator(rest);
    size_t lines = 1;
    size_t separators = 0;
    for (const char *at = rest; *at; at++) {
        lines += *at == '\r' || *at == '\n';
        separators += *at == separator;
    }
    sheet->rows = malloc(lines * sizeof *sheet->rows);
    sheet->cells = malloc((lines + separators) * sizeof *sheet->cells);
    if (!sheet->rows || !sheet->cells) {
        return error_no_memory(error);
    }
    for (uint32_t number = 1; *rest; number++) {
        char *line = rest;
        char *end = line + strcspn(line, "\r\n");
        rest = end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
        *end = '\0';
        cut_row(sheet, line, number, separator);
    }
    return true;
}

bool sheet_load(Sheet *sheet, const char *path, Error *error) {
    Text *text = &sheet->text;
    *sheet = (Sheet){0};
    if (!file_read(path, MAX_BYTES, text, error)) {
        return false;
    }
    if (strlen(text_string(text)) != text->length) {
        decode_wide(text);
    }
    text_add_char(text, '\n');
    return text_check(text, error) &&
           cut_rows(sheet, text->data + utf8_mark_length(text->data), error);
}

void sheet_free(Sheet *sheet) {
    text_free(&sheet->text);
    free(sheet->cells);
    free(sheet->rows);
}
