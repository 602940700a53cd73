/* What `tournament`, `compare` and `report` share: their options, and the steps that read them. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_CLI_ARENA_H
#define SAMEBOT_COMMANDS_TOURNAMENT_CLI_ARENA_H

#include "commands/command.h"
#include "commands/tournament/report/report.h"
#include "commands/tournament/store/best_games.h"
#include "library/setup/setup.h"

/* --bot, --strategy, --vary, --answer, --turns, and the limits that {options} passes on */
extern const OptionGroup arena_entrant_options;
bool arena_add_entrants(const Arguments *arguments, Tournament *tournament,
                        Error *error); /* as typed */
bool arena_add_bot(Tournament *tournament, const char *name, size_t length, const char *command,
                   Error *error);
bool arena_add_strategy(const Arguments *arguments, Tournament *tournament, const char *name,
                        const char *strategy, Error *error);
/* Adds the entrant, or one for each combination of the --vary values that its command holds. */
bool arena_add_variants(const Arguments *arguments, Tournament *tournament, const char *name,
                        size_t length, const char *command, Error *error);
bool arena_check_variations(const Arguments *arguments, Error *error);

/* Appends `--set` for each varied name that is a search parameter. */
void arena_add_varied_parameters(const Arguments *arguments, Text *command);

bool arena_equip_entrants(const Arguments *arguments, Tournament *tournament,
                          Error *error); /* once all are in */

/* --generate, --width, --height, --colors, --seed */
extern const OptionGroup arena_board_options;
bool arena_add_boards(const Arguments *arguments, uint32_t default_count, Tournament *tournament,
                      Error *error);

/* --time, --results, --jobs, --shard, --seeds and the like */
extern const OptionGroup arena_run_options;

typedef struct {
    bool (*add_entrants)(const Arguments *arguments, Tournament *tournament, Error *error);
    uint32_t default_boards;
} ArenaKind;

int arena_run(const Arguments *arguments, const ArenaKind *kind); /* returns the exit status */

/* The files to write, --all and --quiet */
extern const OptionGroup arena_report_options;

/* Refuses an output file that could not be written. */
bool arena_check_outputs(const Arguments *arguments, Error *error);

/* --scores, --sprt, --fail-if-worse */
extern const OptionGroup arena_verdict_options;

/* What those ask for. All zero is nothing. */
typedef struct {
    ScoreTables tables;
    bool is_sequential;
    Sprt sprt;
} Judge;

/* Refuses what cannot be judged on this tournament. Call arena_free_judge whether or not it
 * succeeds. */
bool arena_load_judge(const Arguments *arguments, const Merge *merge, Judge *judge, Error *error);
void arena_free_judge(Judge *judge);
bool arena_check_not_worse(const Arguments *arguments, const Report *report, Error *error);

/* Prints the report, writes the files that were asked for, and returns the exit status.
 * `best_before` is for best_games_save. */
int arena_present(const Arguments *arguments, const Merge *merge, const Judge *judge,
                  const KnownGame *best_before, bool names_missing);

#endif
