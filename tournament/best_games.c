#include "tournament/best_games.h"

#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/numbers.h"
#include "formats/moves.h"
#include "formats/place.h"

enum { RULES_MAX_BYTES = 1 << 16 };

typedef enum { FILE_OF_MOVES, FILE_OF_RULES } BestFile;

/* A name comes from a results file, and must not lead out of the folder. */
static void add_path(Text *path, const char *folder, const char *board_name, BestFile file) {
    text_printf(path, file == FILE_OF_RULES ? "%s/." : "%s/", folder);
    file_add_name(path, board_name);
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
    Objective objective;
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
    Objective objective = entry->objective;
    add_path(&path, entry->folder, entry->name, FILE_OF_RULES);
    bool ok = text_check(&path, error);
    entry->has_rules = ok && access(path.data, F_OK) == 0;
    if (entry->has_rules) {
        ok = file_read(path.data, RULES_MAX_BYTES, &line, error) &&
             ((json_parse(text_string(&line), line.length, &json, error) &&
               record_parse_rules(json, &rules, error) &&
               record_parse_objective(json_member(json, "objective"), &objective, error)) ||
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
    if (ok && objective != entry->objective) {
        ok = error_set(error,
                       "--best %.100s holds the game of %.100s under --objective %s; give that, or "
                       "another folder",
                       entry->folder, entry->name, moves_objective_names[objective]);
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
        ok = tournament_board(tournament, i, &board, error) &&
             check_entry((Entry){folder, board.name.data, &board.board.field, &board.rules,
                                 .objective = tournament->objective},
                         error);
        tournament_board_free(&board);
    }
    return ok;
}

/* At any budget; NULL if there is no legal one. */
static const Played *best_of(const Merge *merge, uint32_t board) {
    const Played *best = NULL;
    for (uint32_t i = 0; i < merge->budget_count; i++) {
        const Played *played = results_best(&merge->results[i], board);
        if (played && (!best || outcome_compare(merge->roster.objective, played->record.outcome,
                                                best->record.outcome) > 0)) {
            best = played;
        }
    }
    return best;
}

bool best_games_check_results(const char *folder, const Merge *merge, Error *error) {
    const Roster *roster = &merge->roster;
    bool exists = false;
    bool ok = check_folder(folder, &exists, error);
    for (uint32_t i = 0; ok && exists && i < roster->layout.boards; i++) {
        Board board = {0};
        Rules rules;
        ok = !best_of(merge, i) ||
             (board_store_get(&merge->archive.boards, roster->stored[i], &board, &rules, error) &&
              check_entry((Entry){folder, roster->boards[i], &board.field, &rules,
                                  .objective = roster->objective},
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
        if (entry->objective != OBJECTIVE_SCORE && !line.failed) {
            text_truncate(&line, line.length - 1);
            text_printf(&line, ",\"objective\":\"%s\"}", moves_objective_names[entry->objective]);
        }
    }
    text_add_char(&line, '\n');
    const bool written = text_check(&path, error) && file_replace(path.data, &line, error);
    text_free(&path);
    text_free(&line);
    return written;
}

static void note_change(BestChanges *changes, const Entry *entry, const Played *played) {
    changes->improved++;
    table_add(&changes->table, "%s", entry->name);
    if (entry->known.exists) {
        const int64_t old =
            record_figure(entry->objective, entry->known.outcome, entry->field->blocks);
        table_add(&changes->table, "%" PRId64, old);
        table_add(&changes->table, "%" PRId64, played->record.figure);
        table_add(&changes->table, "%+" PRId64, played->record.figure - old);
    } else {
        table_add(&changes->table, "none");
        table_add(&changes->table, "%" PRId64, played->record.figure);
        table_add(&changes->table, "%s", "");
    }
}

static bool save_board(const Merge *merge, uint32_t index, const char *folder, BestChanges *changes,
                       Error *error) {
    const Roster *roster = &merge->roster;
    const Played *played = best_of(merge, index);
    Board board;
    Rules rules;
    if (!played) {
        return true;
    }
    if (!board_store_get(&merge->archive.boards, roster->stored[index], &board, &rules, error)) {
        return false;
    }
    Entry entry = {folder, roster->boards[index], &board.field, &rules,
                   .objective = roster->objective};
    bool saved = open_entry(&entry, error);
    if (saved && (!entry.known.exists || outcome_compare(roster->objective, played->record.outcome,
                                                         entry.known.outcome) > 0)) {
        const Game game = archive_moves(&merge->archive, played);
        const bool sets_aside = entry.known.exists && !entry.has_rules;
        saved = (!sets_aside || write_file(&entry, &entry.game, true, error)) &&
                (entry.has_rules || write_file(&entry, NULL, false, error)) &&
                write_file(&entry, &game, false, error);
        if (saved) {
            note_change(changes, &entry, played);
        }
        changes->set_aside += sets_aside;
    }
    game_free(&entry.game);
    board_free(&board);
    return saved;
}

bool best_games_save(const Merge *merge, const char *folder, BestChanges *changes, Error *error) {
    static const char *const heading[] = {"new best", "old", "new", "change"};
    *changes = (BestChanges){.table.columns = COUNT_OF(heading)};
    for (size_t i = 0; i < COUNT_OF(heading); i++) {
        table_add(&changes->table, "%s", heading[i]);
    }
    bool saved = file_make_folder(folder, error);
    for (uint32_t board = 0; saved && board < merge->roster.layout.boards; board++) {
        saved = save_board(merge, board, folder, changes, error);
    }
    return saved;
}
