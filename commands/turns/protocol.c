#include "commands/turns/protocol.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "search/strategy.h"

enum { TURN_WORD_BYTES = 8 };

typedef struct {
    FILE *file;
    uint32_t line, column; /* of the last character read */
    uint8_t *cells;        /* row by row from the top; 0 is empty */
    Field board;
} TurnInput;

static int turn_next(TurnInput *input) {
    const int next = getc(input->file);
    input->line += next == '\n';
    input->column = next == '\n' ? 0 : input->column + 1;
    return next;
}

/* Skips white space, and tells whether anything follows it. */
static bool turn_has_word(TurnInput *input) {
    int next = 0;
    while (isspace(next = ungetc(getc(input->file), input->file))) {
        turn_next(input);
    }
    return next != EOF;
}

static bool turn_read_cell(TurnInput *input, uint8_t *cell, Error *error) {
    const uint32_t line = input->line;
    const uint32_t column = input->column + 1;
    char word[TURN_WORD_BYTES] = {0};
    size_t length = 0;
    while (length + 1 < sizeof word) {
        const int next = turn_next(input);
        if (next == EOF || isspace(next)) {
            break;
        }
        word[length++] = isprint(next) ? (char)next : '?';
    }
    char *end = NULL;
    const long value = strtol(word, &end, 10);
    if (*end != '\0' || length + 1 == sizeof word || value < -1 || value >= FIELD_MAX_COLORS) {
        return error_set(error, "line %u, column %u: '%s' is not a color from 0 to %d, or -1", line,
                         column, word, FIELD_MAX_COLORS - 1);
    }
    *cell = (uint8_t)(value + 1);
    return true;
}

static bool turn_read_cells(TurnInput *input, Error *error) {
    const uint32_t width = input->board.width;
    const uint32_t count = width * input->board.height;
    uint32_t row_line = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!turn_has_word(input)) {
            return error_set(error, "line %u: the input ends after %u of a board's %u cells",
                             input->line, i, count);
        }
        if ((i % width == 0) == (input->line == row_line)) {
            return error_set(error, "line %u: a row must have %u numbers", row_line, width);
        }
        row_line = input->line;
        if (!turn_read_cell(input, &input->cells[i], error)) {
            return false;
        }
    }
    return true;
}

static bool turn_stack_cells(TurnInput *input, Closing closing, Error *error) {
    Field *board = &input->board;
    field_place(board, board->width, board->height, board->counts);
    for (uint32_t x = 0; x < board->width; x++) {
        for (uint32_t y = 0; y < board->height; y++) {
            const uint8_t color = input->cells[(board->height - 1 - y) * board->width + x];
            if (color == 0) {
                continue;
            }
            if (board->heights[x] < y) {
                return error_set(error, "the block at (%u,%u) has an empty cell below it", x, y);
            }
            field_stack(board, x, color);
        }
    }
    const uint32_t gap = field_open_gap(board, closing);
    return gap == board->width ||
           error_set(error, "the block at (%u,0) has an empty column to its %s",
                     closing == CLOSING_LEFT ? gap + 1 : gap - 1, rules_closing_names[closing]);
}

static bool turn_play_all(Planner *planner, TurnInput *input, FILE *output, FILE *log,
                          Error *error) {
    const Contest *contest = &planner->contest;
    while (turn_has_word(input)) {
        if (!turn_read_cells(input, error)) {
            return false;
        }
        const int64_t arrival = clock_now(&contest->settings.clock);
        if (!turn_stack_cells(input, contest->rules.closing, error) ||
            !rules_check(&contest->rules, &input->board, error)) {
            return false;
        }
        if (!field_has_move(&input->board, &planner->flood, contest->rules.min_group)) {
            return true;
        }
        const Move move = planner_move(planner, &input->board, arrival);
        if (fprintf(output, "%d %d\n", move.x, move.y) < 0 || fflush(output) != 0) {
            return error_fail(error, "cannot write the move: %s", strerror(errno));
        }
        if (log != NULL) {
            const int64_t spent = clock_now(&contest->settings.clock) - arrival;
            fprintf(log, "turn %u: %" PRId64 " ms, heading for %" PRId64 "%s\n", planner->turns,
                    spent / CLOCK_MILLISECOND, planner->banked + planner->plan_gain,
                    planner->proven ? " (proven) after these moves" : "");
        }
        planner_ponder(planner);
    }
    return !ferror(input->file) || error_fail(error, "cannot read a board: %s", strerror(errno));
}

bool protocol_play(const Contest *contest, FILE *input, FILE *output, FILE *log, Error *error) {
    TurnInput reader = {.file = input, .line = 1};
    Planner planner;
    bool ok = planner_init(&planner, contest, error);
    reader.cells = calloc(contest->width, contest->height);
    if (reader.cells == NULL || !field_init(&reader.board, contest->width, contest->height)) {
        ok = error_no_memory(error);
    } else {
        ok = ok && turn_play_all(&planner, &reader, output, log, error);
    }
    planner_free(&planner);
    field_free(&reader.board);
    free(reader.cells);
    return ok;
}
