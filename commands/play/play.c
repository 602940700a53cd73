/* samebot play: the game in a terminal. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/rng.h"
#include "commands/load.h"
#include "commands/play/controls.h"
#include "commands/play/screen.h"
#include "formats/moves/moves.h"
#include "game/generate.h"
#include "library/setup/setup.h"

enum { TICK_MILLISECONDS = 40, INPUT_BYTES = 1024 };

static const Option play_options[] = {
    {"width", OPTION_INTEGER, "W", "columns of a new board", "15", .low = 1,
     .high = FIELD_MAX_SIDE},
    {"height", OPTION_INTEGER, "H", "rows of a new board", "15", .low = 1, .high = FIELD_MAX_SIDE},
    {"colors", OPTION_INTEGER, "C", "colors of a new board", "5", .low = 1,
     .high = FIELD_MAX_COLORS},
    {"seed", OPTION_SEED, "N",
     .help = "the seed of a new board and of the bot; without it, a new board is random"},
    {"moves", OPTION_FILE, "MOVES_FILE", .help = "go on from these moves, such as a saved game's"},
    {"time", OPTION_DURATION, "T", "how long the bot thinks, for its own game and for a hint", "1s",
     .low = CLOCK_MILLISECOND, .high = 3600 * CLOCK_SECOND},
    {"delay", OPTION_DURATION, "T", "how long auto-play shows each move", "300ms",
     .high = 60 * CLOCK_SECOND},
    {0},
};

static bool choose_board(const Arguments *arguments, uint64_t seed, Board *board, Error *error) {
    const char *path = options_operand(arguments, 0);
    const bool shaped = options_given(arguments, "width") || options_given(arguments, "height") ||
                        options_given(arguments, "colors");
    if (path != NULL && shaped) {
        return error_set(error, "--width, --height and --colors are for a new board, not a FILE");
    }
    if (path != NULL || (!shaped && !isatty(STDIN_FILENO))) {
        return load_board(arguments, path, board, error);
    }
    Field field;
    if (!generate_field(&field, (uint32_t)options_number(arguments, "width"),
                        (uint32_t)options_number(arguments, "height"),
                        (uint32_t)options_number(arguments, "colors"), seed)) {
        return error_no_memory(error);
    }
    board_adopt(board, &field);
    return true;
}

static bool load_moves(const Arguments *arguments, LoadedAnswer *answer, Match *match,
                       Error *error) {
    Game game = {0};
    Outcome outcome;
    const bool ok =
        answer->name == NULL || load_game(arguments, answer, &match->board.field, &match->rules,
                                          &game, &outcome, error) == MOVES_LEGAL;
    match_load(match, &game);
    game_free(&game);
    return ok;
}

static bool set_up(const Arguments *typed, Session *session, Error *error) {
    Arguments copy = *typed;
    Arguments *arguments = &copy;
    session->seed = options_given(arguments, "seed")
                        ? (uint64_t)options_number(arguments, "seed")
                        : rng_mix((uint64_t)arguments->started) % 1000000;
    session->delay = options_number(arguments, "delay");
    session->rival.time = options_number(arguments, "time");
    snprintf(session->strategy, sizeof session->strategy, "%s",
             options_text(arguments, "strategy"));
    const char *moves = options_text(arguments, "moves");
    LoadedAnswer answer = {0};
    Board board = {0};
    Rules rules;
    const bool ok = setup_settings(arguments, &session->rival.settings, error) &&
                    setup_rules(arguments, NULL, &rules, error) &&
                    (terminal_is_capable() || error_set(error, "play needs a terminal")) &&
                    (moves == NULL || load_answer_before_board(arguments, moves, &answer, error)) &&
                    choose_board(arguments, session->seed, &board, error) &&
                    setup_rules(arguments, &board, &rules, error) &&
                    match_init(&session->match, &board, &rules, terminal_wants_color(), error) &&
                    load_moves(arguments, &answer, &session->match, error);
    text_free(&answer.answers.text);
    board_free(&board);
    return ok;
}

/* Hands over each whole key, and returns how many bytes wait for the rest of theirs. */
static size_t feed_keys(Session *session, char *bytes, size_t length, bool more) {
    size_t start = 0;
    size_t used = 0;
    Key key;
    while (!session->done && (used = keys_decode(bytes + start, length - start, more, &key)) > 0) {
        controls_key(session, key);
        start += used;
    }
    memmove(bytes, bytes + start, length - start);
    return length - start;
}

/* Draws only when the picture has changed, which is also how a new size takes effect. */
static bool redraw(Session *session, Text *shown, TerminalSize *size, Error *error) {
    const TerminalSize old_size = *size;
    Text picture = {0};
    *size = terminal_size();
    screen_draw(&picture, session, *size);
    const bool same = size->characters == old_size.characters && size->lines == old_size.lines &&
                      strcmp(text_string(&picture), text_string(shown)) == 0;
    text_free(shown);
    *shown = picture;
    return same || file_print(shown, error);
}

static bool interact(Session *session, Error *error) {
    char bytes[INPUT_BYTES];
    size_t waiting = 0;
    Text shown = {0};
    TerminalSize size = {0};
    bool ok = true;
    while (ok && !session->done) {
        size_t length = 0;
        controls_tick(session);
        ok = redraw(session, &shown, &size, error);
        const TerminalEvent event =
            terminal_read(bytes + waiting, sizeof bytes - waiting, &length, TICK_MILLISECONDS);
        if (event == TERMINAL_GONE) {
            ok = error_fail(error, "the terminal has gone");
        } else if (event == TERMINAL_BLANKED) {
            text_clear(&shown);
        }
        waiting += length;
        waiting = feed_keys(session, bytes, waiting, length > 0 && waiting < sizeof bytes);
    }
    text_free(&shown);
    return ok;
}

/* The game stays in the scrollback, as `solve` would print it. */
static bool print_game(const Match *match, Error *error) {
    const Game game = match_game(match);
    const Field *field = &match->scene.field;
    const int64_t ending =
        match->over ? 0 : rules_ending(&match->rules, field->counts, field->colors);
    Text text = {0};
    if (game.count > 0) {
        moves_add_list(&text, MOVES_CONTEST, &game);
        text_printf(&text, "\nScore = %" PRId64 "%s\n", match->score + ending,
                    ending != 0 ? ", with the penalty for the blocks left" : "");
    }
    return file_print_and_free(&text, error);
}

static int run_play(const Arguments *arguments) {
    Session session = {0};
    Error error;
    bool ok = set_up(arguments, &session, &error) && terminal_open(&error);
    if (ok) {
        ok = interact(&session, &error);
        terminal_close();
    }
    ok = ok && print_game(&session.match, &error);
    session_free(&session);
    return command_status(ok, &error);
}

const Command play_command = {
    .name = "play",
    .usage = "[FILE] [OPTIONS]",
    .summary = "play the game yourself, against the bot",
    .description =
        "Plays the board in FILE, or a new one, in the terminal. Click a group, or move "
        "to it with the arrows and press Space. The bot's score on the same board "
        "stands beside yours.\n"
        "u undoes, y redoes, r restarts, ? gives a hint, a starts auto-play, b picks the "
        "bot's strategy, n makes a new board, s saves and q quits.",
    .examples =
        (const Example[]){
            {"samebot play", "Play a new 15 by 15 board"},
            {"samebot play --width 20 --height 10 --colors 3 --strategy random",
             "An easier board and a weaker bot"},
            {"samebot play game.board --moves game.moves", "Go on with a saved game"},
            {0},
        },
    .groups = (const OptionGroup *const[]){&(const OptionGroup){"Playing", play_options},
                                           &setup_rules_options, &setup_search_options,
                                           &setup_board_options, NULL},
    .max_operands = 1,
    .run = run_play,
};
