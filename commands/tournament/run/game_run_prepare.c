/* Fills in a command's placeholders, and writes the temporary files that they name. */
#include <errno.h>
#include <ftw.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h> /* where macOS declares mkdtemp */

#include "base/file.h"
#include "base/shell.h"
#include "commands/tournament/run/game_run.h"
#include "commands/tournament/store/best_folder.h"
#include "formats/board/writer.h"
#include "formats/moves/moves.h"
#include "formats/text/poly.h"

enum {
    BOARD,
    GRID,
    BGF,
    RESUME,
    TIME,
    RULES,
    RULES_JSON,
    OBJECTIVE,
    SEED,
    SAMEBOT,
    OPTIONS,
    PLACEHOLDERS
};

static const char *const placeholder_names[PLACEHOLDERS] = {
    "{board}",      "{grid}",      "{bgf}",  "{resume}",  "{time}",   "{rules}",
    "{rules_json}", "{objective}", "{seed}", "{samebot}", "{options}"};

bool game_run_has_placeholder(const char *name) {
    bool has = false;
    for (int i = 0; i < PLACEHOLDERS; i++) {
        has |= strcmp(placeholder_names[i], name) == 0;
    }
    return has;
}

static bool uses(const GameRun *run, int placeholder) {
    return shell_uses(text_string(&run->entrant->command), placeholder_names[placeholder]);
}

static bool make_folder(GameRun *run, Error *error) {
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    text_printf(&run->folder, "%s/samebot-XXXXXX", parent);
    if (text_check(&run->folder, error)) {
        if (mkdtemp(run->folder.data)) {
            return true;
        }
        error_fail(error, "cannot make a temporary folder in %s: %s", parent, strerror(errno));
    }
    text_clear(&run->folder);
    return false;
}

static bool write_file(GameRun *run, const char *name, const Text *content, Text *path,
                       Error *error) {
    if (run->folder.length == 0 && !make_folder(run, error)) {
        return false;
    }
    text_printf(path, "%s/%s", text_string(&run->folder), name);
    return text_check(path, error) && file_write(path->data, content, error);
}

static bool write_board(GameRun *run, BoardFormat format, const char *name, Text *path,
                        Error *error) {
    Text content = {0};
    bool written = true;
    if (board_write(&run->board.board, &run->board.rules, format, &content, &run->detail)) {
        written = write_file(run, name, &content, path, error);
    } else if (run->detail.is_failure) {
        written = error_no_memory(error);
    } else {
        run->record.verdict = VERDICT_UNSUPPORTED;
    }
    text_free(&content);
    return written;
}

/* The entrant gets a copy, so it cannot harm the best game. The copy is `[]` if there is none. */
static bool write_resume(GameRun *run, Text *path, Error *error) {
    Game game = {0};
    Text content = {0};
    KnownGame known;
    const BestPlace place = {run->tournament->resume, &run->board, run->tournament->goal};
    bool written = !place.folder || best_folder_load(&place, &game, &known, error);
    moves_add_list(&content, MOVES_CONTEST, &game);
    text_add_char(&content, '\n');
    written = written && write_file(run, "resume.txt", &content, path, error);
    game_free(&game);
    text_free(&content);
    return written;
}

static bool write_files(GameRun *run, Text values[PLACEHOLDERS], Error *error) {
    const bool resumes = uses(run, RESUME) || (run->tournament->resume && uses(run, OPTIONS));
    return (!uses(run, BOARD) ||
            write_board(run, BOARD_CONTEST, "board.txt", &values[BOARD], error)) &&
           (!uses(run, GRID) || write_board(run, BOARD_GRID, "grid.txt", &values[GRID], error)) &&
           (!resumes || write_resume(run, &values[RESUME], error)) &&
           (!uses(run, BGF) || write_board(run, BOARD_BGF, "board.bgf", &values[BGF], error));
}

static void add_poly_option(Text *text, const char *name, const Poly *poly) {
    text_printf(text, " --%s='", name);
    poly_print(poly, text);
    text_add_char(text, '\'');
}

/* {options} makes any build of samebot play this game. With --stream, a game that its search has
 * finished counts even if a loaded machine holds it up at the end. */
static void add_options(const GameRun *run, Text values[PLACEHOLDERS]) {
    const Rules *rules = &run->board.rules;
    Text *text = &values[OPTIONS];
    text_printf(text, "--quiet --stream --time %s --seed %s", text_string(&values[TIME]),
                text_string(&values[SEED]));
    add_poly_option(text, "group-score", &rules->group_score);
    add_poly_option(text, "leftover-penalty", &rules->leftover_penalty);
    add_poly_option(text, "color-penalty", &rules->color_penalty);
    text_printf(text, " --clear-bonus=%" PRId64 " --min-group=%" PRIu32, rules->clear_bonus,
                rules->min_group);
    /* Builds from before these options still play the games that need neither. */
    if (!poly_is_zero(&rules->end_bonus)) {
        add_poly_option(text, "end-bonus", &rules->end_bonus);
    }
    if (rules->closing != CLOSING_LEFT) {
        text_printf(text, " --columns=%s", rules_closing_names[rules->closing]);
    }
    if (run->tournament->goal.objective != OBJECTIVE_SCORE) {
        text_printf(text, " --objective=%s", text_string(&values[OBJECTIVE]));
    }
    moves_add_limits(text, &run->tournament->goal);
    tournament_add_options(run->tournament, run->budget, text);
    if (run->tournament->resume) {
        text_add(text, " --resume ");
        shell_add_word(text, text_string(&values[RESUME]));
    }
}

bool game_run_prepare(GameRun *run, Error *error) {
    const Tournament *tournament = run->tournament;
    Text values[PLACEHOLDERS] = {0};
    Placeholder placeholders[PLACEHOLDERS];
    bool prepared = write_files(run, values, error);
    record_add_seconds(&values[TIME], run->budget.time);
    text_add(&values[OBJECTIVE], moves_objective_names[tournament->goal.objective]);
    text_add(&values[RULES], run->board.preset->name);
    rules_json_add(&values[RULES_JSON],
                   &(RecordedRules){run->board.preset, run->board.rules, tournament->goal});
    text_add_integer(&values[SEED], tournament_seed(tournament, run->record.game));
    text_add(&values[SAMEBOT], text_string(&tournament->program));
    add_options(run, values);
    for (int i = 0; i < PLACEHOLDERS; i++) {
        placeholders[i] =
            (Placeholder){placeholder_names[i], text_string(&values[i]), i == OPTIONS};
    }
    shell_expand(text_string(&run->entrant->command), placeholders, PLACEHOLDERS, &run->command);
    for (int i = 0; i < PLACEHOLDERS; i++) {
        prepared = prepared && text_check(&values[i], error);
        text_free(&values[i]);
    }
    return prepared && text_check(&run->command, error);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

/* Removes the whole tree, since an entrant may write beside its board. Links are not followed. */
void game_run_remove_files(GameRun *run) {
    if (run->folder.length > 0) {
        nftw(run->folder.data, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    }
}
