/* What `tournament`, `compare` and `report` share: their options, and the steps that read them.
 * Each name begins with that of its file. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_CLI_CLI_H
#define SAMEBOT_COMMANDS_TOURNAMENT_CLI_CLI_H

#include "commands/command.h"
#include "commands/tournament/report/report.h"
#include "commands/tournament/store/best_folder.h"
#include "library/setup/setup.h"

extern const OptionGroup entrants_options, boards_options, run_options, present_options,
    judge_options;

/* Adds each --bot and --strategy, in the order typed. */
bool entrants_add_given(const Arguments *arguments, Tournament *tournament, Error *error);
bool entrants_add_strategy(const Arguments *arguments, Tournament *tournament, const char *name,
                           const char *strategy, Error *error);

/* Applies the other options for entrants, such as --answer, once all entrants have been added. */
bool entrants_equip(const Arguments *arguments, Tournament *tournament, Error *error);

bool vary_check(const Arguments *arguments, Error *error);

/* Appends `--set` for each varied name that is a search parameter. */
void vary_add_parameters(const Arguments *arguments, Text *command);

/* Adds the entrant, or one for each combination of the --vary values that its command holds. */
bool vary_add_entrants(const Arguments *arguments, Tournament *tournament, const char *name,
                       size_t length, const char *command, Error *error);

/* `default_count` boards are generated if the command line gives none. */
bool boards_add(const Arguments *arguments, uint32_t default_count, Tournament *tournament,
                Error *error);

/* Refuses a --best or --resume that does not suit the tournament. With --best, `before` gets what
 * that folder holds for each board. The caller frees it. */
bool best_check_folders(const Arguments *arguments, const Tournament *tournament,
                        KnownGame **before, Error *error);

/* Refuses a --best that could not take the games of these results. */
bool best_check_results(const Arguments *arguments, const Merge *merge, Error *error);

/* Offers each board's best game to --best. `records` gets a table of the boards that have improved
 * since `before`, or if that is NULL, on what the folder held just now. */
bool best_save(const Arguments *arguments, const Merge *merge, const KnownGame *before,
               Text *records, Error *error);

/* What --scores and --sprt ask for. All zero is nothing. */
typedef struct {
    ScoreTables tables;
    bool is_sequential;
    Sprt sprt;
} Judge;

/* Refuses what cannot be judged on this tournament. Call judge_free whether or not it succeeds. */
bool judge_load(const Arguments *arguments, const Merge *merge, Judge *judge, Error *error);
void judge_free(Judge *judge);
bool judge_check_not_worse(const Arguments *arguments, const Report *report, Error *error);

/* Refuses an output file that could not be written. */
bool present_check_outputs(const Arguments *arguments, Error *error);

/* Saves the best games, writes the files that were asked for, prints the report, and returns the
 * exit status. `best_before` is for best_save. */
int present_report(const Arguments *arguments, const Merge *merge, const Judge *judge,
                   const KnownGame *best_before, bool names_missing);

typedef bool EntrantAdder(const Arguments *arguments, Tournament *tournament, Error *error);

/* Plays, reports, and returns the exit status. */
int run_tournament(const Arguments *arguments, EntrantAdder *add_entrants, uint32_t default_boards);

#endif
