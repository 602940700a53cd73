/* How far a tournament has come, on standard error. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_RUN_PROGRESS_H
#define SAMEBOT_COMMANDS_TOURNAMENT_RUN_PROGRESS_H

#include "commands/tournament/statistics/sprt.h"
#include "commands/tournament/store/record.h"

typedef enum {
    PROGRESS_NONE,
    PROGRESS_LINES, /* one for each game */
    PROGRESS_BAR    /* redrawn in place, below a line for each fault */
} ProgressStyle;

typedef struct {
    ProgressStyle style;
    uint32_t total, done, faults;
    uint32_t resumed; /* of those done, the games that an earlier run played */
    int64_t started, drawn;
    const Sprt *sprt; /* or NULL */
} ProgressMeter;

void progress_game(ProgressMeter *progress, const Tournament *tournament, Budget budget,
                   const Record *record, const RecordText *parts);
void progress_tick(ProgressMeter *progress);
void progress_end(const ProgressMeter *progress);

/* The bar as it stands at `now`, under 80 columns wide. */
void progress_add_bar(const ProgressMeter *progress, int64_t now, Text *text);

#endif
