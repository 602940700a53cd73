#include "commands/tournament/store/best_games.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/file_identity.h"
#include "base/numbers.h"

static bool check_folder(const char *option, const char *folder, bool *exists, Error *error) {
    FileIdentity identity = {.kind = FILE_MISSING};
    if (folder) {
        file_identify(folder, &identity);
    }
    *exists = identity.kind == FILE_FOLDER;
    return (identity.kind != FILE_REGULAR && identity.kind != FILE_STREAM) ||
           error_set(error, "--%s: %s is not a folder", option, folder);
}

static bool is_also_best(const Tournament *tournament) {
    FileIdentity resume;
    FileIdentity best = {.kind = FILE_UNREACHABLE};
    file_identify(tournament->resume, &resume);
    if (tournament->best) {
        file_identify(tournament->best, &best);
    }
    return file_is_same(&resume, &best);
}

/* For a --resume that has given no game. */
static bool check_unused_files(const Tournament *tournament, Error *error) {
    const bool is_hunt = is_also_best(tournament);
    DIR *entries = opendir(tournament->resume);
    const struct dirent *entry = NULL;
    while (entries && (entry = readdir(entries)) != NULL &&
           (entry->d_name[0] == '.' || (is_hunt && strstr(entry->d_name, ".moves")))) {
    }
    if (entry) {
        Text board = {0};
        Text wanted = {0};
        tournament_add_board_name(tournament, 0, &board);
        best_folder_add_file_name(&wanted, text_string(&board));
        error_set(error,
                  "--resume: %.100s has files such as %.100s, but no game for these boards; the "
                  "first board's would be named %.100s",
                  tournament->resume, entry->d_name, text_string(&wanted));
        text_free(&board);
        text_free(&wanted);
    }
    if (entries) {
        closedir(entries);
    }
    return entry == NULL;
}

bool best_games_count_resumed(const Tournament *tournament, uint32_t *count, Error *error) {
    bool exists = false;
    bool ok = check_folder("resume", tournament->resume, &exists, error);
    Game game = {0};
    *count = 0;
    for (uint32_t i = 0; ok && exists && i < tournament->layout.boards; i++) {
        TournamentBoard board;
        KnownGame known = {0};
        ok = tournament_board(tournament, i, &board, error);
        const BestPlace place = best_games_place(tournament->resume, tournament, &board);
        ok = ok && best_folder_load(&place, &game, &known, error);
        *count += known.exists;
        tournament_board_free(&board);
    }
    game_free(&game);
    return ok && (!exists || *count > 0 || check_unused_files(tournament, error));
}

bool best_games_check_tournament(const Tournament *tournament, KnownGame **before, Error *error) {
    bool exists = false;
    bool ok = check_folder("best", tournament->best, &exists, error);
    *before = tournament->best ? calloc(tournament->layout.boards, sizeof **before) : NULL;
    if (!*before) {
        return !tournament->best || error_no_memory(error);
    }
    for (uint32_t i = 0; ok && exists && i < tournament->layout.boards; i++) {
        TournamentBoard board;
        ok = tournament_board(tournament, i, &board, error);
        const BestPlace place = best_games_place(tournament->best, tournament, &board);
        ok = ok && best_folder_check(&place, &(*before)[i], error);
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

/* A board of the results, and its place in a folder. It points into itself. */
typedef struct {
    Board board;
    Rules rules;
    BestPlace place;
} StoredPlace;

/* Call board_free whether or not this succeeds. */
static bool open_stored(const Merge *merge, uint32_t index, const char *folder, StoredPlace *stored,
                        Error *error) {
    const Roster *roster = &merge->roster;
    *stored = (StoredPlace){.place = {folder, roster->boards[index], &stored->board.field,
                                      &stored->rules, roster->objective}};
    return board_store_get(&merge->archive.boards, roster->stored[index], &stored->board,
                           &stored->rules, error);
}

bool best_games_check_results(const char *folder, const Merge *merge, Error *error) {
    bool exists = false;
    bool ok = check_folder("best", folder, &exists, error);
    for (uint32_t i = 0; ok && exists && i < merge->roster.layout.boards; i++) {
        StoredPlace stored = {0};
        KnownGame known;
        ok = !best_of(merge, i) || (open_stored(merge, i, folder, &stored, error) &&
                                    best_folder_check(&stored.place, &known, error));
        board_free(&stored.board);
    }
    return ok;
}

static void note_change(BestChanges *changes, const BestPlace *place, const KnownGame *old,
                        const Played *played) {
    changes->improved++;
    changes->set_aside += old->exists && !old->has_rules;
    table_add(&changes->table, "%s", place->board_name);
    if (old->exists) {
        const int64_t figure = record_figure(place->objective, old->outcome, place->field->blocks);
        table_add(&changes->table, "%" PRId64, figure);
        table_add(&changes->table, "%" PRId64, played->record.figure);
        table_add(&changes->table, "%+" PRId64, played->record.figure - figure);
    } else {
        table_add(&changes->table, "none");
        table_add(&changes->table, "%" PRId64, played->record.figure);
        table_add(&changes->table, "%s", "");
    }
}

/* A game that was saved while it ran is there already. It is no news if another run has beaten it.
 */
static bool save_board(const Merge *merge, uint32_t index, const char *folder,
                       const KnownGame *before, BestChanges *changes, Error *error) {
    const Played *played = best_of(merge, index);
    if (!played) {
        return true;
    }
    const Game game = archive_moves(&merge->archive, played);
    const Outcome outcome = played->record.outcome;
    StoredPlace stored;
    KnownGame known;
    const bool saved = open_stored(merge, index, folder, &stored, error) &&
                       best_folder_offer(&stored.place, &game, outcome, &known, error);
    const KnownGame *old = before ? &before[index] : &known;
    if (saved && best_folder_yields(&stored.place, old, outcome) &&
        (!known.exists || outcome_compare(stored.place.objective, outcome, known.outcome) >= 0)) {
        note_change(changes, &stored.place, old, played);
    }
    board_free(&stored.board);
    return saved;
}

bool best_games_save(const Merge *merge, const char *folder, const KnownGame *before,
                     BestChanges *changes, Error *error) {
    static const char *const heading[] = {"new best", "old", "new", "change"};
    *changes = (BestChanges){.table.columns = COUNT_OF(heading)};
    for (size_t i = 0; i < COUNT_OF(heading); i++) {
        table_add(&changes->table, "%s", heading[i]);
    }
    bool saved = file_make_folder(folder, error);
    for (uint32_t board = 0; saved && board < merge->roster.layout.boards; board++) {
        saved = save_board(merge, board, folder, before, changes, error);
    }
    return saved;
}
