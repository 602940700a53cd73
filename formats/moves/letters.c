#include "formats/moves/letters.h"

#include "base/ascii.h"
#include "base/numbers.h"

enum { LETTERS_CELLS = (LETTERS_MAX_SIDE + 2) * (LETTERS_MAX_SIDE + 1), LETTERS_LONGEST_NAME = 4 };

/* A game being replayed. */
typedef struct {
    Field field;
    Flood flood;
    const Rules *rules;
} LettersBoard;

bool letters_check(const Field *field, Error *error) {
    return (field->width <= LETTERS_MAX_SIDE && field->height <= LETTERS_MAX_SIDE) ||
           error_set(error, "the letters format is for boards up to %dx%d, and this is %ux%u",
                     LETTERS_MAX_SIDE, LETTERS_MAX_SIDE, field->width, field->height);
}

static bool letters_open(LettersBoard *board, const Field *field, const Rules *rules) {
    *board = (LettersBoard){.rules = rules};
    return field_clone(&board->field, field) && flood_init(&board->flood, field);
}

static void letters_close(LettersBoard *board) {
    flood_free(&board->flood);
    field_free(&board->field);
}

/* Meets the legal groups in order, until it is at number `wanted` or at the one that holds the
 * cell `target`. Returns the number reached, with a cell of that group in `found` if there is one.
 */
static uint32_t letters_walk(LettersBoard *board, uint32_t wanted, uint32_t target, Move *found) {
    const Field *field = &board->field;
    const uint8_t *cells = field->cells;
    const uint32_t stride = field_stride(field);
    uint8_t met[LETTERS_CELLS] = {0};
    uint32_t top = 0;
    uint32_t number = 0;
    for (uint32_t x = 0; x < field->columns; x++) {
        top = MAX(top, field->heights[x]);
    }
    for (uint32_t y = top; y-- > 0;) {
        for (uint32_t x = 0; x < field->columns; x++) {
            /* A group is first met at a cell whose partners are below it or to its right. */
            const uint32_t at = field_index(field, x, y);
            const bool paired = (cells[at] == cells[at - 1]) | (cells[at] == cells[at + stride]);
            if (!((paired | (board->rules->min_group < 2)) & (cells[at] != 0) & (met[at] == 0))) {
                continue;
            }
            const Move move = {(uint16_t)x, (uint16_t)y};
            const uint32_t size = field_group(field, &board->flood, move);
            for (uint32_t i = 0; i < size; i++) {
                met[board->flood.cells[i]] = 1;
            }
            if (size >= board->rules->min_group && (number == wanted || met[target] != 0)) {
                *found = move;
                return number;
            }
            number += size >= board->rules->min_group;
        }
    }
    return number;
}

static void letters_add_name(Text *text, uint32_t number) {
    char name[LETTERS_LONGEST_NAME];
    size_t start = sizeof name;
    for (uint32_t rest = number + 1; rest > 0; rest = (rest - 1) / 26) {
        name[--start] = (char)('A' + (rest - 1) % 26);
    }
    text_add(text, number >= 26 ? "(" : "");
    text_append(text, name + start, sizeof name - start);
    text_add(text, number >= 26 ? ")" : "");
}

bool letters_write(const Field *field, const Rules *rules, const Game *game, Text *text) {
    LettersBoard board;
    const bool ok = letters_open(&board, field, rules);
    for (uint32_t i = 0; ok && i < game->count; i++) {
        Move move = game->moves[i];
        const uint32_t target = field_index(field, move.x, move.y);
        letters_add_name(text, letters_walk(&board, UINT32_MAX, target, &move));
        rules_play(rules, &board.field, &board.flood, move);
    }
    letters_close(&board);
    return ok;
}

/* Returns the length of the move that begins the text, or 0. */
static size_t letters_read_name(const char *text, size_t length, uint32_t *number) {
    const bool is_long = text[0] == '(';
    const size_t most = is_long ? MIN(length, (size_t)LETTERS_LONGEST_NAME + 1) : 1;
    size_t at = is_long;
    for (*number = 0; at < most && ascii_is_upper(text[at]); at++) {
        *number = *number * 26 + (uint32_t)(text[at] - 'A') + 1;
    }
    --*number;
    if (!is_long) {
        return at;
    }
    return at > 2 && at < length && text[at] == ')' ? at + 1 : 0;
}

size_t letters_span(const char *text, size_t length) {
    size_t at = 0;
    for (size_t step = 1; at < length && step > 0; at += step) {
        uint32_t number = 0;
        step = letters_read_name(text + at, length - at, &number);
    }
    return at;
}

MovesVerdict letters_read(const char *text, size_t length, const Field *field, const Rules *rules,
                          Game *game, Error *error) {
    LettersBoard board;
    bool has_memory = letters_open(&board, field, rules);
    MovesVerdict verdict = MOVES_LEGAL;
    for (size_t at = 0; has_memory && at < length;) {
        uint32_t number = 0;
        Move move = {UINT16_MAX, UINT16_MAX};
        const size_t step = letters_read_name(text + at, length - at, &number);
        const uint32_t groups = letters_walk(&board, number, 0, &move);
        if (rules_play(rules, &board.field, &board.flood, move) == 0) {
            error_set(error, "move %u, %.*s, is illegal: the board has %u legal group%s by then",
                      game->count + 1, (int)step, text + at, groups, groups == 1 ? "" : "s");
            verdict = MOVES_ILLEGAL;
            break;
        }
        has_memory = game_push(game, move);
        at += step;
    }
    letters_close(&board);
    return has_memory || error_no_memory(error) ? verdict : MOVES_UNREADABLE;
}
