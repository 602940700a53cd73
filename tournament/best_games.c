#include "tournament/best_games.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "formats/moves.h"

/* A name comes from a results file, and must not lead out of the folder. */
static void add_path(Text *path, const char *folder, const char *board_name) {
    text_printf(path, "%s/", folder);
    for (const char *at = board_name; *at; at++) {
        if (*at == '/' || *at == '%') {
            text_printf(path, "%%%02X", (unsigned)*at);
        } else {
            text_add_char(path, *at);
        }
    }
    text_add(path, ".moves");
}

bool best_games_load(const char *folder, const char *board_name, const Field *field,
                     const Rules *rules, Game *game, KnownGame *known, Error *error) {
    Text path = {0};
    add_path(&path, folder, board_name);
    bool loaded = text_check(&path, error);
    known->exists = loaded && access(path.data, F_OK) == 0;
    if (known->exists) {
        loaded = moves_load(path.data, field, rules, game, &known->outcome, error) == MOVES_LEGAL;
    }
    if (!loaded && !error->is_failure) {
        const Error cause = *error;
        error_set(error, "%s is not a game on the board %s: %s", path.data, board_name,
                  cause.message);
    }
    text_free(&path);
    return loaded;
}

static bool write_game(const char *folder, const char *board_name, const Game *game, Error *error) {
    Text path = {0};
    Text line = {0};
    add_path(&path, folder, board_name);
    moves_add_list(&line, MOVES_CONTEST, game);
    text_add_char(&line, '\n');
    const bool written = text_check(&path, error) && file_replace(path.data, &line, error);
    text_free(&path);
    text_free(&line);
    return written;
}

static bool save_board(const Results *results, uint32_t index, const char *folder,
                       uint32_t *improved, Error *error) {
    const Played *played = results_best(results, index);
    const char *name = header_board(&results->header, index);
    Board board;
    Rules rules;
    if (!played) {
        return true;
    }
    if (!board_store_get(&results->boards, index, &board, &rules, error)) {
        return false;
    }
    Game old = {0};
    KnownGame known = {0};
    bool saved = best_games_load(folder, name, &board.field, &rules, &old, &known, error);
    if (saved && (!known.exists || played->record.outcome.score > known.outcome.score)) {
        const Game game = results_moves(results, played);
        saved = write_game(folder, name, &game, error);
        ++*improved;
    }
    game_free(&old);
    board_free(&board);
    return saved;
}

bool best_games_save(const Results *results, const char *folder, uint32_t *improved, Error *error) {
    *improved = 0;
    if (mkdir(folder, 0777) != 0 && errno != EEXIST) {
        return error_fail(error, "cannot make the folder %s: %s", folder, strerror(errno));
    }
    for (uint32_t board = 0; board < results->header.layout.boards; board++) {
        if (!save_board(results, board, folder, improved, error)) {
            return false;
        }
    }
    return true;
}
