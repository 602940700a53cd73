/* The input of a run: read as it comes, never waited for past a deadline. */
#ifndef SAMEBOT_COMMANDS_SOLVE_INPUT_H
#define SAMEBOT_COMMANDS_SOLVE_INPUT_H

#include "commands/solve/schedule.h"
#include "formats/board/reader.h"

typedef struct {
    Reader *reader;
    ReaderStatus status;
    const char *name;
    int descriptor;   /* -1 once the input has ended */
    int64_t read_at;  /* when bytes last came */
    bool is_in_flood; /* the last read was large, so its writer is likely still at it */
    bool is_typed;    /* on a terminal, so the clock starts when the board is whole */
    bool has_paused;  /* reader_pause has been called since the last bytes */
} Input;

/* `path` is NULL or "-" for standard input. */
bool input_open(Input *input, const char *path, const ReaderOptions *options, Error *error);

/* Waits for a whole board. Sets the schedule's arrival and deadline line. */
bool input_read_board(Input *input, Schedule *schedule, Board *board, Error *error);

/* Takes any deadline line that has come since, without waiting. False on a bad one. */
bool input_read_late(Input *input, Schedule *schedule, Error *error);

#endif
