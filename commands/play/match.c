#include "commands/play/match.h"

#include <unistd.h>

#include "base/file.h"
#include "base/numbers.h"
#include "formats/board/writer.h"
#include "formats/moves/moves.h"

bool match_init(Match *match, Board *board, const Rules *rules, bool color, Error *error) {
    *match = (Match){.board = *board, .rules = *rules};
    *board = (Board){0};
    /* With room for the longest game, no move can fail later. */
    if (!scene_init(&match->scene, &match->board, color) ||
        !game_reserve(&match->moves, match->board.field.blocks + 1)) {
        match_free(match);
        return error_no_memory(error);
    }
    match->scene.has_cursor = true;
    match_go(match, 0);
    return true;
}

void match_free(Match *match) {
    game_free(&match->moves);
    scene_free(&match->scene);
    board_free(&match->board);
}

void match_point(Match *match, int64_t x, int64_t y) {
    Scene *scene = &match->scene;
    scene->cursor.x = (uint16_t)CLAMP(x, 0, (int64_t)scene->field.width - 1);
    scene->cursor.y = (uint16_t)CLAMP(y, 0, (int64_t)scene->field.height - 1);
    scene_mark(scene, scene->cursor, match->rules.min_group);
}

static void take_stock(Match *match) {
    Scene *scene = &match->scene;
    match->over = !field_has_move(&scene->field, &scene->flood, match->rules.min_group);
    if (match->over) {
        match->score += rules_ending(&match->rules, scene->field.counts, scene->field.colors);
    }
    match_point(match, scene->cursor.x, scene->cursor.y);
}

bool match_play(Match *match, Move cell) {
    if (match->scene.marked_count == 0) {
        return false;
    }
    match->moves.moves[match->played++] = cell;
    match->moves.count = match->played;
    match->score += rules_group(&match->rules, match->scene.marked_count);
    scene_remove_marked(&match->scene, match->rules.closing);
    take_stock(match);
    return true;
}

void match_go(Match *match, uint32_t played) {
    Scene *scene = &match->scene;
    Field *field = &scene->field;
    scene_unmark(scene);
    field_copy(field, &match->board.field);
    match->played = MIN(played, match->moves.count);
    const Outcome outcome =
        game_replay(field, &scene->flood, &match->rules, match->moves.moves, match->played);
    match->score = outcome.score - rules_ending(&match->rules, field->counts, field->colors);
    take_stock(match);
}

void match_load(Match *match, const Game *game) {
    match->moves.count = 0;
    game_append(&match->moves, game->moves, game->count);
    match_go(match, game->count);
}

Game match_game(const Match *match) {
    return (Game){match->moves.moves, match->played, match->moves.capacity};
}

/* A board whose file set the rules keeps the format that can say so. */
static BoardFormat format_for(const Board *board) {
    return board->preset != NULL ? BOARD_TATHAM : board->min_group > 0 ? BOARD_BGF : BOARD_CONTEST;
}

bool match_save(const Match *match, const char *name, bool replace, Error *error) {
    enum { BOARD, MOVES, FILES };
    Text paths[FILES] = {{0}};
    Text contents[FILES] = {{0}};
    const Game game = match_game(match);
    text_printf(&paths[BOARD], "%s.board", name);
    text_printf(&paths[MOVES], "%s.moves", name);
    moves_add_list(&contents[MOVES], MOVES_CONTEST, &game);
    text_add_char(&contents[MOVES], '\n');
    bool ok = board_write(&match->board, &match->rules, format_for(&match->board), &contents[BOARD],
                          error);
    for (size_t file = 0; ok && file < FILES; file++) {
        ok = text_check(&paths[file], error);
        if (ok && !replace && access(paths[file].data, F_OK) == 0) {
            ok = error_set(error, "%s exists: Enter replaces it", paths[file].data);
        }
    }
    for (size_t file = 0; file < FILES; file++) {
        ok = ok && file_replace(paths[file].data, &contents[file], error);
        text_free(&paths[file]);
        text_free(&contents[file]);
    }
    return ok;
}
