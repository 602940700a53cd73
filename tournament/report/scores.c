#include "tournament/report/scores.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/quantity.h"
#include "tournament/report/sheet.h"

#define NO_COLUMN UINT32_MAX

/* A board's name, or what is left of it without its folder, extension and leading zeros. */
typedef struct {
    const char *text;
    size_t length;
    uint32_t board;
} ScoreKey;

typedef struct {
    const char *path;
    const Header *header;
    Sheet sheet;
    Sheet heading; /* a copy of that row; no cells if there is none */
    uint32_t name_column, column;
    ScoreKey *keys; /* the boards' short keys, sorted */
} Loading;

static ScoreKey short_key(const char *name, uint32_t board) {
    const char *slash = strrchr(name, '/');
    name = slash ? slash + 1 : name;
    while (name[0] == '0' && isdigit((unsigned char)name[1])) {
        name++;
    }
    const char *dot = strrchr(name, '.');
    const bool has_extension = dot && dot > name && isalpha((unsigned char)dot[1]);
    return (ScoreKey){name, has_extension ? (size_t)(dot - name) : strlen(name), board};
}

static int key_order(const void *left, const void *right) {
    const ScoreKey *a = left;
    const ScoreKey *b = right;
    if (a->length != b->length) {
        return a->length < b->length ? -1 : 1;
    }
    return memcmp(a->text, b->text, a->length);
}

/* Where several boards share a short key, only a whole name tells them apart. */
static const ScoreKey *find_board(const Loading *loading, const char *name) {
    const ScoreKey wanted = short_key(name, 0);
    const ScoreKey *const end = loading->keys + loading->header->layout.boards;
    const ScoreKey *first =
        bsearch(&wanted, loading->keys, loading->header->layout.boards, sizeof wanted, key_order);
    if (!first) {
        return NULL;
    }
    while (first > loading->keys && key_order(first - 1, &wanted) == 0) {
        first--;
    }
    const ScoreKey *key = first;
    for (; key < end && key_order(key, &wanted) == 0; key++) {
        if (strcmp(header_board(loading->header, key->board), name) == 0) {
            return key;
        }
    }
    return key == first + 1 ? first : NULL;
}

static bool parse_score(const char *cell, double *score) {
    char *end = NULL;
    *score = strtod(cell, &end);
    return end != cell && *end == '\0' && fabs(*score) <= (double)RULES_MAX_SCORE;
}

/* 3.121 is a whole number in much of the world. */
static bool may_mark_thousands(const char *cell) {
    const char *digits = cell + (*cell == '-');
    const size_t whole = strspn(digits, "0123456789");
    return *digits != '0' && whole >= 1 && whole <= 3 && digits[whole] == '.' &&
           strlen(digits + whole) == 4;
}

static const char *cell_at(const Sheet *row, uint32_t column) {
    return column < row->count ? row->cells[column] : "";
}

static bool take_row(const Loading *loading, const ScoreKey *key, Scores *scores, Error *error) {
    const Sheet *sheet = &loading->sheet;
    const char *cell = cell_at(sheet, loading->column);
    double *score = &scores->scores[key->board];
    if (!isnan(*score)) {
        return error_set(error, "%s: line %" PRIu32 ": a second row for the board %s",
                         loading->path, sheet->line, header_board(loading->header, key->board));
    }
    const bool is_number = parse_score(cell, score);
    if (is_number && !may_mark_thousands(cell)) {
        return true;
    }
    return error_set(error, "%s: line %" PRIu32 ", column %" PRIu32 ": '%.40s' %s", loading->path,
                     sheet->line, loading->column + 1, cell,
                     is_number
                         ? "may mark thousands; drop the point, or add a 0 if it is a fraction"
                         : "is not a score such as -12, 3121 or 3121.5");
}

static uint32_t find_column(const Sheet *row, const char *name) {
    for (uint32_t i = 0; name && i < row->count; i++) {
        if (strcasecmp(row->cells[i], name) == 0) {
            return i;
        }
    }
    return NO_COLUMN;
}

static bool refuse_column(const Loading *loading, const char *wanted, Error *error) {
    Text known = {0};
    for (uint32_t i = 0; i < loading->heading.count; i++) {
        if (i != loading->name_column) {
            text_printf(&known, "%s %s", known.length ? "," : "; it has",
                        loading->heading.cells[i]);
        }
    }
    error_set(error, "%s has no column '%s'%s", loading->path, wanted, text_string(&known));
    text_free(&known);
    return false;
}

/* By its heading, or else by its number from 1, as `cut` counts. */
static bool choose_column(Loading *loading, const char *wanted, Scores *scores, Error *error) {
    int64_t number = 0;
    loading->column = wanted ? find_column(&loading->heading, wanted) : loading->name_column == 0;
    if (wanted && loading->column == NO_COLUMN &&
        quantity_integer(wanted, 1, SHEET_MAX_COLUMNS, &number, error)) {
        loading->column = (uint32_t)number - 1;
    }
    if (wanted && (loading->column == NO_COLUMN || loading->column == loading->name_column)) {
        return refuse_column(loading, wanted, error);
    }
    const char *name = cell_at(&loading->heading, loading->column);
    scores->had_choice = !wanted && loading->sheet.count > 2;
    text_add(&scores->name, *name ? name : "reference");
    return text_check(&scores->name, error);
}

/* Titles may stand above the heading, and a row of units below it. */
static void consider_heading(Loading *loading, const char *wanted) {
    const Sheet *row = &loading->sheet;
    const bool is_settled = find_column(&loading->heading, "board") != NO_COLUMN ||
                            find_column(&loading->heading, wanted) != NO_COLUMN;
    const uint32_t named = find_column(row, "board");
    double unused = 0;
    if (!is_settled && row->count > 1 &&
        (named != NO_COLUMN || !parse_score(row->cells[1], &unused))) {
        loading->heading = *row;
        loading->name_column = named == NO_COLUMN ? 0 : named;
    }
}

/* Rows for other boards, and totals, are passed over. */
static bool read_rows(Loading *loading, const char *wanted, Scores *scores, Error *error) {
    while (sheet_next(&loading->sheet)) {
        const ScoreKey *key = find_board(loading, cell_at(&loading->sheet, loading->name_column));
        const bool has_begun = loading->column != NO_COLUMN;
        if (!key && !has_begun) {
            consider_heading(loading, wanted);
        }
        if (key && !((has_begun || choose_column(loading, wanted, scores, error)) &&
                     take_row(loading, key, scores, error))) {
            return false;
        }
    }
    for (uint32_t board = 0; board < loading->header->layout.boards; board++) {
        if (isnan(scores->scores[board])) {
            return error_set(
                error, "%s has no row for the board %s: column %" PRIu32 " does not name it",
                loading->path, header_board(loading->header, board), loading->name_column + 1);
        }
    }
    return true;
}

static bool prepare(Loading *loading, Scores *scores, Error *error) {
    const uint32_t boards = loading->header->layout.boards;
    scores->scores = calloc(boards, sizeof *scores->scores);
    loading->keys = malloc(boards * sizeof *loading->keys);
    if (!scores->scores || !loading->keys) {
        error_no_memory(error);
        return false;
    }
    for (uint32_t board = 0; board < boards; board++) {
        scores->scores[board] = NAN;
        loading->keys[board] = short_key(header_board(loading->header, board), board);
    }
    qsort(loading->keys, boards, sizeof *loading->keys, key_order);
    return true;
}

bool scores_load(Scores *scores, const char *source, const Header *header, Error *error) {
    const char *colon = access(source, F_OK) == 0 ? NULL : strrchr(source, ':');
    Text path = {0};
    text_append(&path, source, colon ? (size_t)(colon - source) : strlen(source));
    Loading loading = {.path = text_string(&path), .header = header, .column = NO_COLUMN};
    *scores = (Scores){0};
    const bool loaded = text_check(&path, error) && prepare(&loading, scores, error) &&
                        sheet_load(&loading.sheet, loading.path, error) &&
                        read_rows(&loading, colon ? colon + 1 : NULL, scores, error);
    sheet_free(&loading.sheet);
    free(loading.keys);
    text_free(&path);
    return loaded;
}

void scores_free(Scores *scores) {
    text_free(&scores->name);
    free(scores->scores);
    *scores = (Scores){0};
}
