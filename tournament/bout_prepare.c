/* Fills in a command's placeholders, and writes the temporary files that they name. */
#include <errno.h>
#include <ftw.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "formats/moves.h"
#include "formats/poly.h"
#include "formats/writer.h"
#include "tournament/bout.h"
#include "tournament/hunt.h"
#include "tournament/shell.h"

enum { BOARD, GRID, BGF, RESUME, TIME, RULES, SEED, SAMEBOT, OPTIONS, PLACEHOLDERS };

static const char *const placeholder_names[PLACEHOLDERS] = {"{board}",  "{grid}",    "{bgf}",
                                                            "{resume}", "{time}",    "{rules}",
                                                            "{seed}",   "{samebot}", "{options}"};

static bool uses(const Bout *bout, int placeholder) {
    return shell_uses(text_string(&bout->entrant->command), placeholder_names[placeholder]);
}

static bool make_folder(Bout *bout, Error *error) {
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    text_printf(&bout->folder, "%s/samebot-XXXXXX", parent);
    if (text_check(&bout->folder, error)) {
        if (mkdtemp(bout->folder.data)) {
            return true;
        }
        error_fail(error, "cannot make a temporary folder in %s: %s", parent, strerror(errno));
    }
    text_clear(&bout->folder);
    return false;
}

static bool write_file(Bout *bout, const char *name, const Text *content, Text *path,
                       Error *error) {
    if (bout->folder.length == 0 && !make_folder(bout, error)) {
        return false;
    }
    text_printf(path, "%s/%s", text_string(&bout->folder), name);
    if (!text_check(path, error) || !text_check(content, error)) {
        return false;
    }
    /* Not file_replace: a file that lives for one game is not worth a wait for the disk. */
    FILE *file = fopen(path->data, "wb");
    const bool written = file && fwrite(content->data, 1, content->length, file) == content->length;
    if ((file && fclose(file) != 0) || !written) {
        return error_fail(error, "cannot write %s: %s", path->data, strerror(errno));
    }
    return true;
}

static bool write_board(Bout *bout, BoardFormat format, const char *name, Text *path,
                        Error *error) {
    Text content = {0};
    bool written = true;
    if (board_write(&bout->board.board, &bout->board.rules, format, &content, &bout->detail)) {
        written = write_file(bout, name, &content, path, error);
    } else if (bout->detail.is_failure) {
        written = error_no_memory(error);
    } else {
        bout->record.verdict = VERDICT_UNSUPPORTED;
    }
    text_free(&content);
    return written;
}

/* A copy, so that the entrant cannot harm the best game, and finds `[]` where there is none. */
static bool write_resume(Bout *bout, Text *path, Error *error) {
    Game game = {0};
    Text content = {0};
    Known known = {0};
    bool written = !bout->lineup->resume ||
                   hunt_load(bout->lineup->resume, text_string(&bout->board.name),
                             &bout->board.board.field, &bout->board.rules, &game, &known, error);
    moves_add_list(&content, MOVES_CONTEST, &game);
    text_add_char(&content, '\n');
    written = written && write_file(bout, "resume.txt", &content, path, error);
    game_free(&game);
    text_free(&content);
    return written;
}

static bool write_files(Bout *bout, Text values[PLACEHOLDERS], Error *error) {
    const bool resumes = uses(bout, RESUME) || (bout->lineup->resume && uses(bout, OPTIONS));
    return (!uses(bout, BOARD) ||
            write_board(bout, BOARD_CONTEST, "board.txt", &values[BOARD], error)) &&
           (!uses(bout, GRID) || write_board(bout, BOARD_GRID, "grid.txt", &values[GRID], error)) &&
           (!resumes || write_resume(bout, &values[RESUME], error)) &&
           (!uses(bout, BGF) || write_board(bout, BOARD_BGF, "board.bgf", &values[BGF], error));
}

static void add_poly_option(Text *text, const char *name, const Poly *poly) {
    text_printf(text, " --%s='", name);
    poly_print(poly, text);
    text_add_char(text, '\'');
}

/* What makes any build of samebot play this game. Streaming leaves it an answer even if a loaded
 * machine holds it up at the end. */
static void add_options(const Bout *bout, Text values[PLACEHOLDERS]) {
    const Rules *rules = &bout->board.rules;
    Text *text = &values[OPTIONS];
    text_printf(text, "--quiet --stream --time %s --seed %s", text_string(&values[TIME]),
                text_string(&values[SEED]));
    add_poly_option(text, "group-score", &rules->group_score);
    add_poly_option(text, "leftover-penalty", &rules->leftover_penalty);
    add_poly_option(text, "color-penalty", &rules->color_penalty);
    text_printf(text, " --clear-bonus=%" PRId64 " --min-group=%" PRIu32, rules->clear_bonus,
                rules->min_group);
    if (bout->lineup->options.length > 0) {
        text_printf(text, " %s", bout->lineup->options.data);
    }
    if (bout->lineup->resume) {
        text_add(text, " --resume ");
        shell_add_word(text, text_string(&values[RESUME]));
    }
}

bool bout_prepare(Bout *bout, Error *error) {
    const Lineup *lineup = bout->lineup;
    Text values[PLACEHOLDERS] = {0};
    Placeholder placeholders[PLACEHOLDERS];
    bool prepared = write_files(bout, values, error);
    record_add_seconds(&values[TIME], lineup->time);
    text_add(&values[RULES], bout->board.preset->name);
    text_add_integer(&values[SEED], layout_seed(&lineup->layout, bout->record.game));
    text_add(&values[SAMEBOT], text_string(&lineup->program));
    add_options(bout, values);
    for (int i = 0; i < PLACEHOLDERS; i++) {
        placeholders[i] =
            (Placeholder){placeholder_names[i], text_string(&values[i]), i == OPTIONS};
    }
    shell_expand(text_string(&bout->entrant->command), placeholders, PLACEHOLDERS, &bout->command);
    for (int i = 0; i < PLACEHOLDERS; i++) {
        prepared = prepared && text_check(&values[i], error);
        text_free(&values[i]);
    }
    return prepared && text_check(&bout->command, error);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

/* The whole tree, since an entrant may write beside its board. Links are not followed. */
void bout_remove_files(Bout *bout) {
    if (bout->folder.length > 0) {
        nftw(bout->folder.data, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    }
}
