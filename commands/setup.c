/* The board, the rules and the goal. Search settings are in setup_search.c. */
#include "commands/setup.h"

#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "formats/poly.h"

static const Option setup_board_rows[] = {
    {"format", OPTION_CHOICE, "F", .help = "read the board in this format, rather than detect it",
     .choices = board_format_names},
    {"zero", OPTION_CHOICE, "WHAT", .help = "what 0 means in a grid",
     .choices = (const char *const[]){"auto", "color", "empty", NULL}, .fallback = "auto"},
    {"header", OPTION_CHOICE, "WHETHER", .help = "whether a grid begins with its width and height",
     .choices = (const char *const[]){"auto", "yes", "no", NULL}, .fallback = "auto"},
    {0},
};
const OptionGroup setup_board_options = {"Reading the board", setup_board_rows};

ReaderOptions setup_reader(const Arguments *arguments) {
    return (ReaderOptions){
        .format = options_given(arguments, "format")
                      ? (BoardFormat)options_number(arguments, "format")
                      : BOARD_DETECT,
        .zero = (ZeroMeaning)options_number(arguments, "zero"),
        .header = (HeaderPresence)options_number(arguments, "header"),
    };
}

void setup_say_waiting(const Arguments *arguments, const char *path, const char *what) {
    if (file_is_standard(path) && isatty(STDIN_FILENO)) {
        command_note(arguments,
                     "waiting for %s on standard input (Ctrl-D ends it; see samebot --help)", what);
    }
}

void setup_say_note(const Arguments *arguments, const Board *board) {
    for (const char *line = board->note; *line != '\0'; line += strspn(line, "\n")) {
        const size_t length = strcspn(line, "\n");
        command_note(arguments, "%.*s", (int)length, line);
        line += length;
    }
}

bool setup_board(const Arguments *arguments, const char *path, Board *board, Error *error) {
    const ReaderOptions options = setup_reader(arguments);
    setup_say_waiting(arguments, path, "a board");
    if (!reader_load(path, &options, board, error)) {
        return false;
    }
    setup_say_note(arguments, board);
    return true;
}

static const char *setup_preset_name(size_t index) {
    return rules_presets[index].name;
}

static const Option setup_rules_rows[] = {
    {"rules", OPTION_CHOICE, "NAME", .help = "the scoring, in place of a Tatham ID's own",
     .choice = setup_preset_name, .fallback = "contest"},
    {"group-score", OPTION_TEXT, "POLY",
     .help = "the score of a group of n blocks, such as n^2-n or (n-2)^2"},
    {"clear-bonus", OPTION_INTEGER, "N", .help = "the bonus for clearing the board"},
    {"leftover-penalty", OPTION_TEXT, "POLY",
     .help = "the penalty for n blocks left in all; replaces the preset's penalty"},
    {"color-penalty", OPTION_TEXT, "POLY",
     .help = "the penalty for each color with n blocks left; replaces the preset's penalty"},
    {"min-group", OPTION_INTEGER, "N",
     .help = "the smallest group that may be removed (default 2, or what a BGF file says)",
     .low = 1, .high = FIELD_MAX_SIDE * FIELD_MAX_SIDE},
    {0},
};
const OptionGroup setup_rules_options = {"Rules", setup_rules_rows};

const Preset *setup_preset(const Arguments *arguments, const Board *board) {
    if (!options_given(arguments, "rules") && board != NULL && board->preset != NULL) {
        return board->preset;
    }
    return &rules_presets[options_number(arguments, "rules")];
}

static bool setup_poly(const Arguments *arguments, const char *name, Poly *poly, Error *error) {
    Error cause;
    return !options_given(arguments, name) ||
           poly_parse(options_text(arguments, name), poly, &cause) ||
           error_set(error, "--%s: %s", name, cause.message);
}

bool setup_rules(const Arguments *arguments, const Board *board, Rules *rules, Error *error) {
    *rules = setup_preset(arguments, board)->rules;
    if (options_given(arguments, "min-group")) {
        rules->min_group = (uint32_t)options_number(arguments, "min-group");
    } else if (board != NULL && board->min_group > 0) {
        rules->min_group = board->min_group;
    }
    if (options_given(arguments, "clear-bonus")) {
        rules->clear_bonus = options_number(arguments, "clear-bonus");
    }
    if (options_given(arguments, "leftover-penalty") || options_given(arguments, "color-penalty")) {
        rules->leftover_penalty = rules->color_penalty = (Poly){0};
    }
    return setup_poly(arguments, "group-score", &rules->group_score, error) &&
           setup_poly(arguments, "leftover-penalty", &rules->leftover_penalty, error) &&
           setup_poly(arguments, "color-penalty", &rules->color_penalty, error) &&
           (board == NULL || rules_check(rules, &board->field, error));
}

static const Option setup_goal_rows[] = {
    {"objective", OPTION_CHOICE, "WHAT",
     .help = "seek the highest score, the fewest blocks left, or those in the fewest moves",
     .choices = (const char *const[]){"score", "blocks", "moves", NULL}, .fallback = "score"},
    {"max-moves", OPTION_INTEGER, "N", .help = "count a game as finished after N moves", .low = 0,
     .high = INT32_MAX},
    {"clearing-only", OPTION_FLAG, .help = "admit only games that clear the board"},
    {0},
};
const OptionGroup setup_goal_options = {"Goal", setup_goal_rows};

Goal setup_goal(const Arguments *arguments) {
    return (Goal){
        .objective = (Objective)options_number(arguments, "objective"),
        .max_moves = options_given(arguments, "max-moves")
                         ? (uint32_t)options_number(arguments, "max-moves")
                         : GOAL_NO_MOVE_LIMIT,
        .clearing_only = options_given(arguments, "clearing-only"),
    };
}
