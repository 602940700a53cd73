#include "commands/tournament/tournament.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "game/generate.h"

bool layout_check(const Layout *layout, uint32_t budgets, Error *error) {
    const uint64_t rounds = (uint64_t)layout->boards * layout->seeds;
    if (layout->boards > TOURNAMENT_MAX_BOARDS) {
        return error_set(error, "a tournament has at most %d boards", TOURNAMENT_MAX_BOARDS);
    }
    if (rounds > TOURNAMENT_MAX_GAMES ||
        rounds * layout->entrants * budgets > TOURNAMENT_MAX_GAMES) {
        return error_set(error, "a tournament has at most %d games", TOURNAMENT_MAX_GAMES);
    }
    return true;
}

static bool check_name(const Tournament *tournament, const char *name, size_t length,
                       Error *error) {
    if (tournament->layout.entrants == TOURNAMENT_MAX_ENTRANTS) {
        return error_set(error, "a tournament has at most %d entrants", TOURNAMENT_MAX_ENTRANTS);
    }
    for (size_t i = 0; i < length; i++) {
        if (iscntrl((unsigned char)name[i])) {
            return error_set(error, "an entrant's name cannot hold a control character");
        }
    }
    for (uint32_t i = 0; i < tournament->layout.entrants; i++) {
        const Text *other = &tournament->entrants[i].name;
        if (other->length == length && memcmp(text_string(other), name, length) == 0) {
            return error_set(error, "two entrants are named '%s'", text_string(other));
        }
    }
    return true;
}

Entrant *tournament_add_entrant(Tournament *tournament, const char *name, size_t length,
                                Error *error) {
    if (!check_name(tournament, name, length, error)) {
        return NULL;
    }
    Entrant *entrant = &tournament->entrants[tournament->layout.entrants++];
    text_append(&entrant->name, name, length);
    entrant->stem = length;
    return text_check(&entrant->name, error) ? entrant : NULL;
}

TournamentBoard *tournament_add_file(Tournament *tournament, Error *error) {
    if (tournament->file_count == tournament->file_capacity) {
        const uint32_t capacity = 2 * tournament->file_capacity + 16;
        TournamentBoard *files = realloc(tournament->files, capacity * sizeof *files);
        if (!files) {
            error_no_memory(error);
            return NULL;
        }
        tournament->files = files;
        tournament->file_capacity = capacity;
    }
    TournamentBoard *file = &tournament->files[tournament->file_count++];
    *file = (TournamentBoard){0};
    return file;
}

typedef struct {
    uint32_t width, height, colors;
    uint64_t seed;
} Recipe;

static uint32_t draw(Rng *rng, Range range) {
    return range.least + rng_below(rng, range.most - range.least + 1);
}

/* It depends on the seed and the ranges alone, so that a tournament can grow. */
static Recipe recipe_of(const Tournament *tournament, uint32_t index) {
    const Generated *generated = &tournament->generated;
    Recipe recipe = {.seed = generated->seed + (index - tournament->file_count)};
    Rng rng = {rng_mix(~recipe.seed)};
    recipe.width = draw(&rng, generated->width);
    recipe.height = draw(&rng, generated->height);
    recipe.colors = draw(&rng, generated->colors);
    return recipe;
}

void tournament_add_board_name(const Tournament *tournament, uint32_t index, Text *text) {
    if (index < tournament->file_count) {
        text_add(text, text_string(&tournament->files[index].name));
    } else {
        const Recipe recipe = recipe_of(tournament, index);
        text_printf(text, "%" PRIu32 "x%" PRIu32 "x%" PRIu32 "-%" PRIu64, recipe.width,
                    recipe.height, recipe.colors, recipe.seed);
    }
}

bool tournament_is_generated_name(const char *name) {
    for (const char *mark = "xx-";; mark++, name++) {
        const size_t digits = strspn(name, "0123456789");
        name += digits;
        if (digits == 0 || *name != *mark || *mark == '\0') {
            return digits > 0 && *name == *mark;
        }
    }
}

bool tournament_board(const Tournament *tournament, uint32_t index, TournamentBoard *board,
                      Error *error) {
    const Generated *generated = &tournament->generated;
    Field field;
    *board = (TournamentBoard){.rules = generated->rules, .preset = generated->preset};
    if (index < tournament->file_count) {
        if (!field_clone(&field, &tournament->files[index].board.field)) {
            return error_no_memory(error);
        }
        *board = tournament->files[index];
        board->name = (Text){0};
        board->board.field = field;
    } else {
        const Recipe recipe = recipe_of(tournament, index);
        if (!generate_field(&field, recipe.width, recipe.height, recipe.colors, recipe.seed)) {
            return error_no_memory(error);
        }
        board_adopt(&board->board, &field);
    }
    tournament_add_board_name(tournament, index, &board->name);
    return text_check(&board->name, error) &&
           rules_check(&board->rules, &board->board.field, error);
}

void tournament_add_options(const Tournament *tournament, Budget budget, Text *text) {
    text_add(text, text_string(&tournament->options));
    if (budget.work > 0) {
        text_printf(text, "%s--work %" PRId64, tournament->options.length > 0 ? " " : "",
                    budget.work);
    }
}

void tournament_board_free(TournamentBoard *board) {
    text_free(&board->name);
    board_free(&board->board);
}

void tournament_free(Tournament *tournament) {
    for (uint32_t i = 0; i < tournament->layout.entrants; i++) {
        text_free(&tournament->entrants[i].name);
        text_free(&tournament->entrants[i].command);
    }
    for (uint32_t i = 0; i < tournament->file_count; i++) {
        tournament_board_free(&tournament->files[i]);
    }
    free(tournament->files);
    text_free(&tournament->options);
    text_free(&tournament->program);
}
