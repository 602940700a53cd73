#include "formats/board/row.h"

#include "base/ascii.h"
#include "base/utf8.h"

/* Quotes never hold anything but cells, so they count as white space. */
bool row_is_separator(char c) {
    return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '|' || c == '"' || c == '\'';
}

static void row_add(Row *row, const char *line, const char *at, const char *end) {
    const Token *before = row->count > 0 ? &row->tokens[row->count - 1] : NULL;
    Token *token = &row->tokens[row->count++];
    *token = token_read(at, (uint32_t)(end - at));
    row->end.column += (uint32_t)(at - (before != NULL ? before->text + before->length : line));
    token->column = row->end.column;
    for (const char *c = at; c < end; c++) {
        row->end.column += !utf8_continues(*c);
    }
    if (token->length > 1 && token_is_letter(at)) {
        token->kind = row->separated ? token->kind : TOKEN_FAULT;
        row->has_word |= token->length > utf8_length(*at) || token->kind == TOKEN_WORD;
    } else if (ascii_is_letter(*at)) {
        *(ascii_is_upper(*at) ? &row->capitals : &row->smalls) |= ROW_LETTER(ascii_upper(*at));
    }
    row->kinds[token->kind]++;
}

/* A spreadsheet's #N/A or #VALUE! stands where a cell should, and is no comment. */
static bool row_is_comment(const char *at, const char *end) {
    const char *stop = at + 1;
    while (stop < end && ascii_is_upper(*stop)) {
        stop++;
    }
    return stop == at + 1 || stop == end || !ascii_is_one_of(*stop, "/!?");
}

/* Skips to the next field and counts the commas on the way. A comment ends the line. */
static const char *row_skip_separators(const char *at, const char *end, uint32_t *commas) {
    for (*commas = 0; at < end && row_is_separator(*at); at++) {
        *commas += *at == ',' || *at == ';' || *at == '|';
    }
    return at < end && *at == '#' && row_is_comment(at, end) ? end : at;
}

/* Where more than spaces part the cells, a name may be several words, as `light blue` is. */
static const char *row_field_end(const char *start, const char *end, bool joins_words) {
    const char *at = start;
    while (at < end && (!row_is_separator(*at) || (joins_words && *at == ' ' && at - start > 2 &&
                                                   at + 1 < end && token_is_letter(at + 1)))) {
        at++;
    }
    return at;
}

static bool row_is_drawing(const Token *token) {
    const char *c = token->text;
    while (c < token->text + token->length &&
           (ascii_is_one_of(*c, "-_=~*+:^<>/\\") ||
            ((uint8_t)*c > 0x7F && token->kind == TOKEN_FAULT && !token_is_letter(c)))) {
        c += utf8_length(*c);
    }
    return c == token->text + token->length;
}

static bool row_is_ruled(const Row *row) {
    uint32_t drawn = 0;
    while (drawn < row->count && row_is_drawing(&row->tokens[drawn])) {
        drawn++;
    }
    return drawn > 0 && (drawn == row->count || (row->separated && row->tokens[0].length > 1 &&
                                                 row_is_drawing(&row->tokens[row->count - 1])));
}

void row_parse(Row *row, const Line *line, bool single_cell) {
    const char *text = line->text;
    memset(row, 0, offsetof(Row, tokens));
    row->end = (Place){line->number, 1};
    const bool is_fence = line->length >= 3 && memcmp(text, "```", 3) == 0; /* from Markdown */
    const char *end = is_fence ? text : text + line->length;
    const char *at = row_skip_separators(text, end, &row->indent);
    const char *stop = row_field_end(at, end, false);
    uint32_t commas = 0;
    row->separated = row_skip_separators(stop, end, &commas) != end || single_cell ||
                     (stop - at == 2 && at[0] == '-' && at[1] == '1');
    const char *joined = row_field_end(at, end, true);
    const bool joins_words = single_cell || (row_skip_separators(joined, end, &commas) != end &&
                                             (*joined != ' ' || commas > 0));
    for (; !row->separated && at < stop && row->count <= FIELD_MAX_SIDE; at += utf8_length(*at)) {
        row_add(row, text, at, at + utf8_length(*at));
    }
    while (row->separated && at < end && row->count <= FIELD_MAX_SIDE) {
        stop = row_field_end(at, end, joins_words);
        row_add(row, text, at, stop);
        at = row_skip_separators(stop, end, &commas);
        if (commas > 1 && at < end && row->count <= FIELD_MAX_SIDE) {
            row_add(row, text, stop, stop);
        }
    }
    row->is_padded = commas > 0 || (stop < end && *stop == '\t');
    row->is_ruled = row_is_ruled(row);
}
