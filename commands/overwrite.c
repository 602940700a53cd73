#include "commands/overwrite.h"

#include <dirent.h>
#include <stdio.h>
#include <string.h>

#include "base/ascii.h"
#include "base/file.h"
#include "base/file_identity.h"
#include "base/shell.h"
#include "commands/tournament/report/scores.h"
#include "commands/tournament/store/header.h"
#include "formats/board/reader.h"
#include "formats/moves/answers.h"
#include "formats/text/decoder.h"
#include "library/setup/setup.h"

enum { OPENING_BYTES = 256 };

typedef struct {
    const OptionUse *use;
    FileIdentity identity;
    Error *error;
} Target;

static bool refuse(const Target *target, const char *what, const char *path) {
    return error_set(target->error, "--%s %.150s would overwrite %s%.150s",
                     target->use->option->name, target->use->text, what, path);
}

static bool leads_to(const char *path, const Target *target) {
    FileIdentity identity;
    file_identify_input(path, &identity);
    return file_is_same(&identity, &target->identity);
}

/* The file's first characters, from the first that is not white space. */
static void read_opening(const char *path, char opening[OPENING_BYTES + DECODER_MAX_OUTPUT]) {
    FILE *file = fopen(path, "rb");
    Decoder decoder = {0};
    size_t length = 0;
    for (int i = 0, byte = 0; file != NULL && i < OPENING_BYTES && (byte = getc(file)) != EOF;
         i++) {
        length += decoder_push(&decoder, (uint8_t)byte, opening + length);
        length = length == 1 && strchr(" \t\n", *opening) != NULL ? 0 : length;
    }
    opening[length] = '\0';
    if (file != NULL) {
        fclose(file);
    }
}

static bool lies_in(const char *folder, const Target *target) {
    DIR *entries = opendir(folder);
    bool lies = false;
    for (const struct dirent *entry = NULL;
         entries != NULL && !lies && (entry = readdir(entries)) != NULL;) {
        char path[FILE_PATH_BYTES];
        snprintf(path, sizeof path, "%s/%s", folder, entry->d_name);
        lies = leads_to(path, target);
    }
    if (entries != NULL) {
        closedir(entries);
    }
    return lies;
}

/* Nearly any word reads as a board of one row. Such a board counts only if the file lies in a
 * folder of boards that the command plays. */
static bool is_board(const Arguments *arguments, const Target *target) {
    const char *path = target->use->text;
    bool is_played = false;
    for (size_t i = 0; i < arguments->operand_count; i++) {
        is_played |= lies_in(arguments->operands[i], target);
    }
    const ReaderOptions options = setup_reader(arguments);
    Reader *reader = reader_new(path, is_played ? &options : NULL);
    Board board = {0};
    Error unused;
    const bool is =
        reader != NULL && reader_load(reader, path, &unused) && reader_take(reader, &board) &&
        (is_played || board.field.height > 1 || board.preset != NULL || board.min_group > 0);
    board_free(&board);
    reader_free(reader);
    return is;
}

/* The answer's board is not at hand, so it is replayed on an empty one. A verdict of illegal then
 * means that the file holds readable moves. */
static bool is_answer(const char *path) {
    Answers answers;
    Field field = {0};
    Game game = {0};
    Outcome outcome;
    Error unused;
    const bool is =
        answers_load(&answers, path, CLOCK_NEVER, &unused) && field_init(&field, 1, 1) &&
        answers_read_last(&answers, &field, &rules_presets[0].rules, &game, &outcome, &unused) ==
            MOVES_ILLEGAL;
    game_free(&game);
    field_free(&field);
    text_free(&answers.text);
    return is;
}

/* The readers refuse an answer that is torn or damaged, and do not read a Tatham save. */
static bool begins_like_answer(const char *opening) {
    const bool is_list =
        *opening == '[' && ascii_is_one_of(opening[1 + strspn(opening + 1, " \n")], "[(]");
    return is_list || moves_is_line(opening) || strncmp(opening, "{\"score\":", 9) == 0 ||
           strncmp(opening, "SAVEFILE:", 9) == 0;
}

/* Refuses to replace results, boards and answers, which took work to get. Any other file may be an
 * earlier report, and is replaced. */
static bool check_content(const Arguments *arguments, const Target *target) {
    const char *path = target->use->text;
    char opening[OPENING_BYTES + DECODER_MAX_OUTPUT];
    read_opening(path, opening);
    if (strncmp(opening, HEADER_START, strlen(HEADER_START)) == 0) {
        return refuse(target, "the results in ", path);
    }
    if (*opening == '<' || *opening == '%') { /* a page, Markdown or LaTeX of ours */
        return true;
    }
    if (is_answer(path) || is_board(arguments, target) || begins_like_answer(opening)) {
        return refuse(target, "the board or answer in ", path);
    }
    return true;
}

static bool check_entrants_file(const char *path, ShellRole role, void *target, Error *error) {
    (void)role, (void)error;
    return !leads_to(path, target) || refuse(target, "a file that an entrant uses, ", path);
}

static bool check_option(const Target *target, const OptionUse *other) {
    const Option *option = other->option;
    if (strcmp(option->name, "bot") == 0 || strcmp(option->name, "reference") == 0) {
        const char *equals = *option->name == 'b' ? strchr(other->text, '=') : NULL;
        Target copy = *target;
        return shell_visit_files(equals != NULL ? equals + 1 : other->text, check_entrants_file,
                                 &copy, target->error);
    }
    if (option->kind != OPTION_FILE || option == target->use->option ||
        (option->access != ACCESS_READ && file_is_standard(other->text))) {
        return true;
    }
    Text path = {0};
    if (strcmp(option->name, "scores") == 0) {
        scores_split(other->text, &path);
    } else {
        text_add(&path, other->text);
    }
    /* A hunt for records reads the folder that it adds to. */
    const bool is_hunt =
        strcmp(option->name, "resume") == 0 && strcmp(target->use->option->name, "best") == 0;
    const bool clashes = !is_hunt && leads_to(text_string(&path), target);
    text_free(&path);
    char what[64];
    snprintf(what, sizeof what,
             strcmp(option->name, "results") == 0 ? "the %s in " : "the file of --%s, ",
             option->name);
    return !clashes || refuse(target, what, other->text);
}

/* Only an option's last use counts, unless it repeats. */
static bool counts(const Arguments *arguments, const OptionUse *use) {
    return use->option->repeats || options_text(arguments, use->option->name) == use->text;
}

static bool check_target(const Arguments *arguments, const Target *target) {
    const bool replaces = target->use->option->access == ACCESS_REPLACE;
    for (const OptionUse *use = arguments->uses; use < arguments->uses + arguments->use_count;
         use++) {
        const bool is_checked_there = !replaces && use->option->access == ACCESS_REPLACE;
        if (counts(arguments, use) && !is_checked_there && !check_option(target, use)) {
            return false;
        }
    }
    for (size_t i = 0; target->identity.kind == FILE_REGULAR && i <= arguments->operand_count;
         i++) {
        const char *path = options_operand(arguments, i);
        if ((path != NULL || i == 0) && leads_to(path, target)) {
            return refuse(target, "an input, ", file_name(path));
        }
    }
    if (replaces && target->identity.kind == FILE_FOLDER) {
        return refuse(target, "a folder", "");
    }
    return !replaces || target->identity.kind != FILE_REGULAR || check_content(arguments, target);
}

bool overwrite_check(const Arguments *arguments, Error *error) {
    for (const OptionUse *use = arguments->uses; use < arguments->uses + arguments->use_count;
         use++) {
        if (use->option->access != ACCESS_READ && !file_is_standard(use->text) &&
            counts(arguments, use)) {
            Target target = {.use = use, .error = error};
            file_identify(use->text, &target.identity);
            if (!check_target(arguments, &target)) {
                return false;
            }
        }
    }
    return true;
}
