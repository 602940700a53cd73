/* One game's line in a results file. */
#ifndef SAMEBOT_TOURNAMENT_RECORD_H
#define SAMEBOT_TOURNAMENT_RECORD_H

#include "base/json.h"
#include "game/game.h"
#include "tournament/process.h"
#include "tournament/tournament.h"

typedef enum {
    VERDICT_OK,
    VERDICT_LATE,
    VERDICT_ILLEGAL,
    VERDICT_UNREADABLE,
    VERDICT_CRASHED,
    VERDICT_UNSUPPORTED,
    VERDICT_COUNT
} Verdict;

extern const char *const record_verdict_names[VERDICT_COUNT];

typedef struct {
    uint32_t game; /* see Layout */
    Verdict verdict;
    Outcome outcome;     /* for a fault, that of no moves */
    int64_t answer_time; /* from the start to the answer that counts; 0 if there was none */
    Usage usage;
    uint32_t cores;
} Record;

/* The parts of a line that vary in size, as they stand in it. */
typedef struct {
    Json entrant, board_name, detail, rules, board, moves, hues;
} RecordText;

/* A fault scores as no moves would. */
Outcome record_fault_outcome(const Field *field, const Rules *rules);

/* Appends the line. `game` holds the legal moves, and `detail` explains a fault. */
bool record_write(const Tournament *tournament, const TournamentBoard *board, const Record *record,
                  const Game *game, const char *detail, Text *line, Error *error);

/* Reads a line, without its newline, and takes its word for the score. */
bool record_parse(const char *line, size_t length, Record *record, RecordText *text, Error *error);

void record_add_rules(Text *text, const Rules *rules);
bool record_parse_rules(Json object, Rules *rules, Error *error);

/* Seconds to the microsecond, with no trailing zeros. */
void record_add_seconds(Text *text, int64_t nanoseconds);
bool record_parse_seconds(Json value, int64_t *nanoseconds);

#endif
