#include "commands/tournament/tournament.h"

#include <assert.h>
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "commands/tournament/array.h"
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

bool tournament_add_entrant(Tournament *tournament, const char *name, size_t stem,
                            const char *command, Error *error) {
    if (command[strspn(command, " ")] == '\0') {
        return error_set(error, "the entrant '%s' has an empty command", name);
    }
    if (tournament->layout.entrants == TOURNAMENT_MAX_ENTRANTS) {
        return error_set(error, "a tournament has at most %d entrants", TOURNAMENT_MAX_ENTRANTS);
    }
    for (const char *at = name; *at; at++) {
        if (iscntrl((unsigned char)*at)) {
            return error_set(error, "an entrant's name cannot hold a control character");
        }
    }
    for (uint32_t i = 0; i < tournament->layout.entrants; i++) {
        if (strcmp(tournament->entrants[i].name.data, name) == 0) {
            return error_set(error, "two entrants are named '%s'", name);
        }
    }
    Entrant *entrant = &tournament->entrants[tournament->layout.entrants++];
    entrant->stem = stem;
    text_add(&entrant->name, name);
    text_add(&entrant->command, command);
    return text_check(&entrant->name, error) && text_check(&entrant->command, error);
}

TournamentBoard *tournament_add_file(Tournament *tournament) {
    TournamentBoard *files = array_grow(tournament->files, tournament->file_count, sizeof *files);
    if (!files) {
        return NULL;
    }
    tournament->files = files;
    files[tournament->file_count] = (TournamentBoard){0};
    return &files[tournament->file_count++];
}

typedef struct {
    uint32_t width, height, colors;
    uint64_t seed;
} Recipe;

static uint32_t draw(Rng *rng, Range range) {
    return range.least + rng_below(rng, range.most - range.least + 1);
}

/* A generated board depends only on its seed and the ranges, so a later run can add boards. */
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
    assert(index < tournament->layout.boards);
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
        text_printf(text, " --work %" PRId64, budget.work);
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
