#include "tournament/report/scores.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "tournament/report/sheet.h"

/* A board's name, or what is left of it without its folder, extension and leading zeros. */
typedef struct {
    const char *text;
    size_t length;
    uint32_t board;
} Key;

typedef struct {
    const char *path;
    const Header *header;
    Sheet sheet;
    uint32_t column;
    Key *keys; /* the boards' short keys, sorted */
} Loading;

static Key short_key(const char *name, uint32_t board) {
    const char *slash = strrchr(name, '/');
    name = slash ? slash + 1 : name;
    while (name[0] == '0' && isdigit((unsigned char)name[1])) {
        name++;
    }
    const char *dot = strrchr(name, '.');
    const bool has_extension = dot && dot > name && isalpha((unsigned char)dot[1]);
    return (Key){name, has_extension ? (size_t)(dot - name) : strlen(name), board};
}

static int key_order(const void *left, const void *right) {
    const Key *a = left;
    const Key *b = right;
    if (a->length != b->length) {
        return a->length < b->length ? -1 : 1;
    }
    return memcmp(a->text, b->text, a->length);
}

/* Where several boards share a short key, only a whole name tells them apart. */
static const Key *find_board(const Loading *loading, const char *name) {
    const Key wanted = short_key(name, 0);
    const Key *const end = loading->keys + loading->header->layout.boards;
    const Key *first =
        bsearch(&wanted, loading->keys, loading->header->layout.boards, sizeof wanted, key_order);
    if (!first) {
        return NULL;
    }
    while (first > loading->keys && key_order(first - 1, &wanted) == 0) {
        first--;
    }
    const Key *key = first;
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

static bool take_row(const Loading *loading, const Key *key, Scores *scores, Error *error) {
    const Sheet *sheet = &loading->sheet;
    const char *cell = loading->column < sheet->count ? sheet->cells[loading->column] : "";
    double *score = &scores->scores[key->board];
    if (!isnan(*score)) {
        return error_set(error, "%s: line %" PRIu32 ": a second row for the board %s",
                         loading->path, sheet->line, header_board(loading->header, key->board));
    }
    if (!parse_score(cell, score)) {
        return error_set(error,
                         "%s: line %" PRIu32 ", column %" PRIu32
                         ": '%.40s' is not a score such as -12, 3121 or 3121.5",
                         loading->path, sheet->line, loading->column + 1, cell);
    }
    return true;
}

/* By its heading, or else by its number from 1, as `cut` counts. */
static bool choose_column(Loading *loading, const Sheet *heading, const char *wanted,
                          Scores *scores, Error *error) {
    char *end = NULL;
    const unsigned long number = wanted ? strtoul(wanted, &end, 10) : 2;
    loading->column =
        (!end || !*end) && number > 1 && number <= SHEET_MAX_COLUMNS ? (uint32_t)number - 1 : 0;
    for (uint32_t i = heading->count; wanted && i-- > 1;) {
        if (strcasecmp(heading->cells[i], wanted) == 0) {
            loading->column = i;
        }
    }
    if (loading->column == 0) {
        Text known = {0};
        for (uint32_t i = 1; i < heading->count; i++) {
            text_printf(&known, "%s %s", i == 1 ? "; it has" : ",", heading->cells[i]);
        }
        error_set(error, "%s has no column '%s'%s", loading->path, wanted ? wanted : "",
                  text_string(&known));
        text_free(&known);
        return false;
    }
    scores->had_choice = !wanted && loading->sheet.count > 2;
    text_add(&scores->name,
             loading->column < heading->count ? heading->cells[loading->column] : "reference");
    return text_check(&scores->name, error);
}

/* The heading is the last row with no score in it before the first board's, so titles may stand
 * above it. Rows for other boards, and totals, are passed over. */
static bool read_rows(Loading *loading, const char *wanted, Scores *scores, Error *error) {
    Sheet *sheet = &loading->sheet;
    Sheet heading = {0};
    double unused = 0;
    while (sheet_next(sheet)) {
        const Key *key = find_board(loading, sheet->cells[0]);
        if (!key && loading->column == 0 && sheet->count > 1 && sheet->count >= heading.count &&
            !parse_score(sheet->cells[1], &unused)) {
            heading = *sheet;
        }
        if (key && loading->column == 0 &&
            !choose_column(loading, &heading, wanted, scores, error)) {
            return false;
        }
        if (key && !take_row(loading, key, scores, error)) {
            return false;
        }
    }
    for (uint32_t board = 0; board < loading->header->layout.boards; board++) {
        if (isnan(scores->scores[board])) {
            return error_set(error, "%s has no row for the board %s", loading->path,
                             header_board(loading->header, board));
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
    Loading loading = {.path = text_string(&path), .header = header};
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
