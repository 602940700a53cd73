#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "formats/board/tatham.h"

enum { TATHAM_MIN_COLORS = 3, TATHAM_MAX_COLORS = 9, TATHAM_LARGEST_SORTED = 1024 };

bool tatham_check(const Board *board, Error *error) {
    if (board->field.colors > TATHAM_MAX_COLORS) {
        return error_set(error, "the tatham format holds up to %d colors, and this board has %u",
                         TATHAM_MAX_COLORS, board->field.colors);
    }
    return true;
}

/* s1 scores (n-1)^2 and s2 scores (n-2)^2: they differ most in what a pair is worth. */
static void tatham_add_parameters(const Board *board, const Rules *rules, Text *text) {
    uint32_t numbers[FIELD_MAX_COLORS + 1];
    const uint32_t highest = board_numbers(board, TATHAM_MAX_COLORS, numbers);
    const int64_t *terms = rules->group_score.terms;
    const double pair = (double)terms[0] + 2 * (double)terms[1] + 4 * (double)terms[2];
    text_printf(text, "%ux%uc%us%d", board->field.width, board->field.height,
                MAX(highest, (uint32_t)TATHAM_MIN_COLORS), pair > 0 ? 1 : 2);
}

static void tatham_add_cells(const Board *board, Text *text) {
    const Field *field = &board->field;
    uint32_t numbers[FIELD_MAX_COLORS + 1];
    board_numbers(board, TATHAM_MAX_COLORS, numbers);
    for (uint32_t y = field->height; y-- > 0;) {
        for (uint32_t x = 0; x < field->width; x++) {
            text_add_char(text, (char)('0' + numbers[field_at(field, x, y)]));
            if (y > 0 || x + 1 < field->width) {
                text_add_char(text, ',');
            }
        }
    }
}

bool tatham_write(const Board *board, const Rules *rules, Text *text, Error *error) {
    if (!tatham_check(board, error)) {
        return false;
    }
    tatham_add_parameters(board, rules, text);
    text_add_char(text, ':');
    tatham_add_cells(board, text);
    text_add_char(text, '\n');
    return true;
}

/* Writes a line of the save file, and empties `value` for the next. */
static void tatham_add_entry(Text *text, const char *key, Text *value) {
    text_add(text, key);
    text_append(text, "        ", 8 - strlen(key));
    text_add_char(text, ':');
    text_add_integer(text, (int64_t)value->length);
    text_add_char(text, ':');
    text_append(text, value->data, value->length);
    text_add_char(text, '\n');
    text->failed |= value->failed;
    text_clear(value);
}

static void tatham_add_preamble(const Board *board, const Rules *rules, uint32_t moves, Text *value,
                                Text *text) {
    text_add(text, "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\n"
                   "VERSION :1:1\nGAME    :9:Same Game\n");
    tatham_add_parameters(board, rules, value);
    tatham_add_entry(text, "PARAMS", value);
    tatham_add_parameters(board, rules, value);
    tatham_add_entry(text, "CPARAMS", value);
    tatham_add_cells(board, value);
    tatham_add_entry(text, "DESC", value);
    text_add_integer(value, (int64_t)moves + 1);
    tatham_add_entry(text, "NSTATES", value);
    text_add_integer(value, (int64_t)moves + 1);
    tatham_add_entry(text, "STATEPOS", value);
}

static int tatham_compare_cells(const void *a, const void *b) {
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

/* Plays a move and spells it. The game writes cells in order but reads them in any, so a huge
 * group is spared the sort: this runs against the deadline. */
static void tatham_add_move(Field *field, Flood *flood, Move move, Text *value) {
    const uint32_t size = field_play(field, flood, move, 1, CLOSING_LEFT);
    for (uint32_t i = 0; i < size; i++) {
        const Move cell = field_cell(field, flood->cells[i]);
        flood->cells[i] = (field->height - 1 - cell.y) * field->width + cell.x;
    }
    if (size <= TATHAM_LARGEST_SORTED) {
        qsort(flood->cells, size, sizeof *flood->cells, tatham_compare_cells);
    }
    for (uint32_t i = 0; i < size; i++) {
        text_add_char(value, i == 0 ? 'M' : ',');
        text_add_integer(value, flood->cells[i]);
    }
}

bool tatham_write_save(const Board *board, const Rules *rules, const Game *game, Text *text,
                       Error *error) {
    Field field = {0};
    Flood flood = {0};
    Text value = {0};
    const bool ok = field_clone(&field, &board->field) && flood_init(&flood, &field);
    if (ok) {
        tatham_add_preamble(board, rules, game->count, &value, text);
        for (uint32_t i = 0; i < game->count; i++) {
            tatham_add_move(&field, &flood, game->moves[i], &value);
            tatham_add_entry(text, "MOVE", &value);
        }
    }
    text_free(&value);
    flood_free(&flood);
    field_free(&field);
    return ok || error_no_memory(error);
}
