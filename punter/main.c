/* punter: a bot for Lambda Punter, the game of the ICFP Contest 2017, and a referee for it. */
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "punter/match/command.h"
#include "punter/match/match.h"
#include "punter/session.h"

enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_BAD_INPUT = 2 };

static const Option play_options[] = {
    {"style", OPTION_CHOICE, "S", .help = "how it plays: best, lightning or prototyp",
     .choice = style_name, .fallback = "best"},
    {"online", OPTION_TEXT, "HOST:PORT", .help = "play a whole game over TCP"},
    {"time", OPTION_DURATION, "T", .help = "answer a move within T", .fallback = "1s",
     .low = CLOCK_MILLISECOND, .high = 3600 * CLOCK_SECOND},
    {0},
};

static const Command play_command = {
    .program = "punter",
    .usage = "[OPTIONS]",
    .summary = "Answers one message of the offline protocol, on standard input and output.",
    .groups = (const OptionGroup *const[]){&(const OptionGroup){.options = play_options}, NULL},
};

static void print_help(const Command *command) {
    printf("%s %s\n%s\n", command->program, command->usage, command->summary);
    for (const Option *option = command->groups[0]->options; option->name; option++) {
        printf("  --%-9s%-10s %s%s%s\n", option->name, option->value ? option->value : "",
               option->help, option->fallback ? "; by default " : "",
               option->fallback ? option->fallback : "");
    }
}

/* Without --time, a player keeps to the limit of its match if that is shorter than the default. */
static bool choose_time(const Arguments *arguments, int64_t *time, Error *error) {
    const char *text = getenv(MATCH_TIME_VARIABLE);
    int64_t limit = CLOCK_NEVER;
    Error cause;
    if (text && *text && !options_given(arguments, "time") &&
        !options_read_value(options_find(&play_command, "time"), text, &limit, &cause)) {
        return error_set(error, MATCH_TIME_VARIABLE ": %s", cause.message);
    }
    *time = MIN(options_number(arguments, "time"), limit);
    return true;
}

static bool play(const Arguments *arguments, Error *error) {
    const char *address = options_text(arguments, "online");
    Player player = {.style = style_at((size_t)options_number(arguments, "style"))};
    const bool played = choose_time(arguments, &player.time, error) &&
                        (address ? session_play_online(&player, address, error)
                                 : session_play_offline(&player, error));
    if (played && address) {
        printf("Punter %" PRIu32 " scored %" PRId64 "\n", player.state.me, player.score);
    }
    position_free(&player.state.position);
    return played;
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            print_help(&play_command);
            putchar('\n');
            print_help(&match_command);
            return STATUS_DONE;
        }
    }
    signal(SIGPIPE, SIG_IGN);
    const bool is_match = argc > 1 && strcmp(argv[1], "match") == 0;
    const int skipped = (argc > 0) + is_match;
    Arguments arguments = {.command = is_match ? &match_command : &play_command};
    Error error;
    const bool ok = options_parse(&arguments, argc - skipped, argv + skipped, &error) &&
                    (is_match ? match_run : play)(&arguments, &error);
    options_free(&arguments);
    if (!ok) {
        fprintf(stderr, "punter: %s\n", error.message);
    }
    return ok ? STATUS_DONE : error.is_failure ? STATUS_FAILED : STATUS_BAD_INPUT;
}
