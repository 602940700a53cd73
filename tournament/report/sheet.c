#include "tournament/report/sheet.h"

#include <string.h>

#include "base/file.h"
#include "formats/decoder.h"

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

bool sheet_load(Sheet *sheet, const char *path, Error *error) {
    *sheet = (Sheet){0};
    if (!file_read(path, MAX_BYTES, &sheet->text, error)) {
        return false;
    }
    if (strlen(text_string(&sheet->text)) != sheet->text.length) {
        decode_wide(&sheet->text);
    }
    text_add_char(&sheet->text, '\n');
    if (!text_check(&sheet->text, error)) {
        return false;
    }
    sheet->rest = sheet->text.data + (strncmp(sheet->text.data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    sheet->separator = find_separator(sheet->rest);
    return true;
}

void sheet_free(Sheet *sheet) {
    text_free(&sheet->text);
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

static void cut_row(Sheet *sheet, char *line) {
    sheet->count = 0;
    for (uint32_t column = 0; line && column < SHEET_MAX_COLUMNS; column++) {
        sheet->cells[column] = line;
        line = cut_cell(line, sheet->separator);
        if (*sheet->cells[column]) {
            sheet->count = column + 1;
        }
    }
}

bool sheet_next(Sheet *sheet) {
    while (*sheet->rest) {
        char *line = sheet->rest;
        char *end = line + strcspn(line, "\r\n");
        sheet->rest = end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
        sheet->line++;
        *end = '\0';
        cut_row(sheet, line);
        if (sheet->count > 0 && *sheet->cells[0] != '#') {
            return true;
        }
    }
    return false;
}
