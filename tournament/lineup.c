#include "tournament/lineup.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "game/generate.h"

bool layout_check(const Layout *layout, Error *error) {
    const uint64_t rounds = (uint64_t)layout->boards * layout->seeds;
    if (layout->boards > LINEUP_MAX_BOARDS) {
        return error_set(error, "a tournament has at most %d boards", LINEUP_MAX_BOARDS);
    }
    if (rounds > LINEUP_MAX_GAMES || rounds * layout->entrants > LINEUP_MAX_GAMES) {
        return error_set(error, "a tournament has at most %d games", LINEUP_MAX_GAMES);
    }
    return true;
}

static bool check_name(const Lineup *lineup, const char *name, size_t length, Error *error) {
    if (lineup->layout.entrants == LINEUP_MAX_ENTRANTS) {
        return error_set(error, "a tournament has at most %d entrants", LINEUP_MAX_ENTRANTS);
    }
    for (size_t i = 0; i < length; i++) {
        if (iscntrl((unsigned char)name[i])) {
            return error_set(error, "an entrant's name cannot hold a control character");
        }
    }
    for (uint32_t i = 0; i < lineup->layout.entrants; i++) {
        const Text *other = &lineup->entrants[i].name;
        if (other->length == length && memcmp(text_string(other), name, length) == 0) {
            return error_set(error, "two entrants are named '%s'", text_string(other));
        }
    }
    return true;
}

Entrant *lineup_add_entrant(Lineup *lineup, const char *name, size_t length, Error *error) {
    if (!check_name(lineup, name, length, error)) {
        return NULL;
    }
    Entrant *entrant = &lineup->entrants[lineup->layout.entrants++];
    text_append(&entrant->name, name, length);
    return text_check(&entrant->name, error) ? entrant : NULL;
}

LineupBoard *lineup_add_file(Lineup *lineup, Error *error) {
    if (lineup->file_count == lineup->file_capacity) {
        const uint32_t capacity = 2 * lineup->file_capacity + 16;
        LineupBoard *files = realloc(lineup->files, capacity * sizeof *files);
        if (!files) {
            error_no_memory(error);
            return NULL;
        }
        lineup->files = files;
        lineup->file_capacity = capacity;
    }
    LineupBoard *file = &lineup->files[lineup->file_count++];
    *file = (LineupBoard){0};
    return file;
}

static uint64_t generated_seed(const Lineup *lineup, uint32_t index) {
    return lineup->generated.seed + (index - lineup->file_count);
}

void lineup_add_board_name(const Lineup *lineup, uint32_t index, Text *text) {
    const Generated *generated = &lineup->generated;
    if (index < lineup->file_count) {
        text_add(text, text_string(&lineup->files[index].name));
    } else {
        text_printf(text, "%" PRIu32 "x%" PRIu32 "x%" PRIu32 "-%" PRIu64, generated->width,
                    generated->height, generated->colors, generated_seed(lineup, index));
    }
}

bool lineup_board(const Lineup *lineup, uint32_t index, LineupBoard *board, Error *error) {
    const Generated *generated = &lineup->generated;
    Field field;
    *board = (LineupBoard){.rules = generated->rules, .preset = generated->preset};
    if (index < lineup->file_count) {
        if (!field_clone(&field, &lineup->files[index].board.field)) {
            return error_no_memory(error);
        }
        *board = lineup->files[index];
        board->name = (Text){0};
        board->board.field = field;
    } else {
        if (!generate_field(&field, generated->width, generated->height, generated->colors,
                            generated_seed(lineup, index))) {
            return error_no_memory(error);
        }
        board_adopt(&board->board, &field);
    }
    lineup_add_board_name(lineup, index, &board->name);
    return text_check(&board->name, error) &&
           rules_check(&board->rules, &board->board.field, error);
}

void lineup_board_free(LineupBoard *board) {
    text_free(&board->name);
    board_free(&board->board);
}

void lineup_free(Lineup *lineup) {
    for (uint32_t i = 0; i < lineup->layout.entrants; i++) {
        text_free(&lineup->entrants[i].name);
        text_free(&lineup->entrants[i].command);
    }
    for (uint32_t i = 0; i < lineup->file_count; i++) {
        lineup_board_free(&lineup->files[i]);
    }
    free(lineup->files);
    text_free(&lineup->options);
    text_free(&lineup->program);
}
