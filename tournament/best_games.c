#include "tournament/best_games.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "formats/moves.h"
#include "formats/place.h"

enum { RULES_MAX_BYTES = 1 << 16 };

typedef enum { FILE_OF_MOVES, FILE_OF_RULES } BestFile;

/* A name comes from a results file, and must not lead out of the folder. */
static void add_path(Text *path, const char *folder, const char *board_name, BestFile file) {
    text_printf(path, file == FILE_OF_RULES ? "%s/." : "%s/", folder);
    for (const char *at = board_name; *at; at++) {
        if (*at == '/' || *at == '%') {
            text_printf(path, "%%%02X", (unsigned)*at);
        } else {
            text_add_char(path, *at);
        }
    }
    text_add(path, file == FILE_OF_RULES ? ".rules" : ".moves");
}

bool best_games_load(const char *folder, const char *board_name, const Field *field,
                     const Rules *rules, Game *game, KnownGame *known, Error *error) {
    Text path = {0};
    add_path(&path, folder, board_name, FILE_OF_MOVES);
    bool loaded = text_check(&path, error);
    known->exists = loaded && access(path.data, F_OK) == 0;
    if (known->exists) {
        loaded = moves_load(path.data, CLOCK_NEVER, field, rules, game, &known->outcome, error) ==
                 MOVES_LEGAL;
    }
    if (!loaded && !error->is_failure) {
        const Error cause = *error;
        error_set(error, "%s is not a game on the board %s: %s", path.data, board_name,
                  cause.message);
    }
    text_free(&path);
    return loaded;
}

/* A board's place in a folder. */
typedef struct {
    const char *folder, *name;
    const Field *field;
    const Rules *rules;
    Game game; /* these three are what the folder holds */
    KnownGame known;
    bool has_rules;
} Entry;

static const char *preset_name(const Rules *rules) {
    const Preset *preset = rules_presets;
    while (preset->name && !rules_equal(&preset->rules, rules)) {
        preset++;
    }
    return preset->name;
}

static bool check_rules(Entry *entry, Error *error) {
    Text path = {0};
    Text line = {0};
    Json json;
    Rules rules;
    add_path(&path, entry->folder, entry->name, FILE_OF_RULES);
    bool ok = text_check(&path, error);
    entry->has_rules = ok && access(path.data, F_OK) == 0;
    if (entry->has_rules) {
        ok = file_read(path.data, RULES_MAX_BYTES, &line, error) &&
             ((json_parse(text_string(&line), line.length, &json, error) &&
               record_parse_rules(json, &rules, error)) ||
              place_in_file(error, path.data));
    }
    if (ok && entry->has_rules && !rules_equal(&rules, entry->rules)) {
        const char *preset = preset_name(&rules);
        ok = error_set(error,
                       "--best %.100s holds the game of %.100s under other rules; give %s%.200s, "
                       "or another folder",
                       entry->folder, entry->name, preset ? "--rules " : "those in ",
                       preset ? preset : path.data);
    }
    text_free(&line);
    text_free(&path);
    return ok;
}

/* Call game_free whether or not this succeeds. */
static bool open_entry(Entry *entry, Error *error) {
    Text path = {0};
    add_path(&path, entry->folder, entry->name, FILE_OF_MOVES);
    const bool exists = access(text_string(&path), F_OK) == 0;
    const bool ok = text_check(&path, error);
    text_free(&path);
    return ok && (!exists || check_rules(entry, error)) &&
           best_games_load(entry->folder, entry->name, entry->field, entry->rules, &entry->game,
                           &entry->known, error);
}

static bool check_entry(Entry entry, Error *error) {
    const bool ok = open_entry(&entry, error);
    game_free(&entry.game);
    return ok;
}

static bool check_folder(const char *folder, bool *exists, Error *error) {
    struct stat status;
    *exists = folder && stat(folder, &status) == 0;
    return !*exists || S_ISDIR(status.st_mode) ||
           error_set(error, "--best: %s is not a folder", folder);
}

bool best_games_check_tournament(const char *folder, const Tournament *tournament, Error *error) {
    bool exists = false;
    bool ok = check_folder(folder, &exists, error);
    for (uint32_t i = 0; ok && exists && i < tournament->layout.boards; i++) {
        TournamentBoard board;
        ok =
            tournament_board(tournament, i, &board, error) &&
            check_entry((Entry){folder, board.name.data, &board.board.field, .rules = &board.rules},
                        error);
        tournament_board_free(&board);
    }
    return ok;
}

bool best_games_check_results(const char *folder, const Results *results, Error *error) {
    bool exists = false;
    bool ok = check_folder(folder, &exists, error);
    for (uint32_t i = 0; ok && exists && i < results->header.layout.boards; i++) {
        Board board = {0};
        Rules rules;
        ok = !results_best(results, i) ||
             (board_store_get(&results->boards, i, &board, &rules, error) &&
              check_entry(
                  (Entry){folder, header_board(&results->header, i), &board.field, .rules = &rules},
                  error));
        board_free(&board);
    }
    return ok;
}

/* Writes the game, or with none the rules. A file to be set aside gets a name that is still free.
 */
static bool write_file(const Entry *entry, const Game *game, bool is_aside, Error *error) {
    Text path = {0};
    Text line = {0};
    add_path(&path, entry->folder, entry->name, game ? FILE_OF_MOVES : FILE_OF_RULES);
    while (is_aside && !path.failed && access(path.data, F_OK) == 0) {
        text_add(&path, ".old");
    }
    if (game) {
        moves_add_list(&line, MOVES_CONTEST, game);
    } else {
        record_add_rules(&line, entry->rules);
    }
    text_add_char(&line, '\n');
    const bool written = text_check(&path, error) && file_replace(path.data, &line, error);
    text_free(&path);
    text_free(&line);
    return written;
}

static bool save_board(const Results *results, uint32_t index, const char *folder,
                       BestChanges *changes, Error *error) {
    const Played *played = results_best(results, index);
    Board board;
    Rules rules;
    if (!played) {
        return true;
    }
    if (!board_store_get(&results->boards, index, &board, &rules, error)) {
        return false;
    }
    Entry entry = {folder, header_board(&results->header, index), &board.field, .rules = &rules};
    bool saved = open_entry(&entry, error);
    if (saved &&
        (!entry.known.exists || played->record.outcome.score > entry.known.outcome.score)) {
        const Game game = results_moves(results, played);
        const bool sets_aside = entry.known.exists && !entry.has_rules;
        saved = (!sets_aside || write_file(&entry, &entry.game, true, error)) &&
                (entry.has_rules || write_file(&entry, NULL, false, error)) &&
                write_file(&entry, &game, false, error);
        changes->improved++;
        changes->set_aside += sets_aside;
    }
    game_free(&entry.game);
    board_free(&board);
    return saved;
}

bool best_games_save(const Results *results, const char *folder, BestChanges *changes,
                     Error *error) {
    *changes = (BestChanges){0};
    if (mkdir(folder, 0777) != 0 && errno != EEXIST) {
        return error_fail(error, "cannot make the folder %s: %s", folder, strerror(errno));
    }
    for (uint32_t board = 0; board < results->header.layout.boards; board++) {
        if (!save_board(results, board, folder, changes, error)) {
            return false;
        }
    }
    return true;
}
