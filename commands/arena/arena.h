/* What `tournament`, `compare` and `report` share: their options, and the steps that read them. */
#ifndef SAMEBOT_COMMANDS_ARENA_ARENA_H
#define SAMEBOT_COMMANDS_ARENA_ARENA_H

#include "commands/command.h"
#include "options/setup.h"
#include "tournament/report/scores.h"
#include "tournament/results.h"

/* --bot, --strategy, --answer, --turns, and the limits that {options} passes on */
extern const OptionGroup arena_entrant_options;
bool arena_add_entrants(const Arguments *arguments, Tournament *tournament,
                        Error *error); /* as typed */
bool arena_add_bot(Tournament *tournament, const char *name, size_t length, const char *command,
                   Error *error);
bool arena_add_strategy(Tournament *tournament, const char *name, const char *strategy,
                        Error *error);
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

/* --csv, --html, --best, --all, --quiet; and --scores, --fail-if-worse */
extern const OptionGroup arena_report_options, arena_verdict_options;

/* Refuses an output file that could not be written. */
bool arena_check_outputs(const Arguments *arguments, Error *error);

bool arena_load_scores(const Arguments *arguments, const Header *header, Scores *scores,
                       Error *error);

/* Prints the report, writes the files that were asked for, and returns the exit status. */
int arena_present(const Arguments *arguments, const Results *results, const Scores *scores,
                  bool names_missing);

#endif
