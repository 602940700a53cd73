/* The standard output of a run: whole lines, written without blocking the watch on the clock. */
#ifndef SAMEBOT_COMMANDS_SOLVE_OUTPUT_H
#define SAMEBOT_COMMANDS_SOLVE_OUTPUT_H

#include "base/text.h"

typedef struct {
    Text line;
    size_t written; /* of `line` */
    bool is_file;   /* so a write never waits for a reader */
} Output;

bool output_open(Output *output, Error *error); /* false if standard output is closed */

bool output_is_busy(const Output *output);
Text *output_next_line(Output *output); /* empty, for the caller to fill; not while busy */

/* Writes what the reader takes until the clock reads `until`. False if a write fails or the
 * reader has gone, which it notices even with nothing to write. */
bool output_push(Output *output, int64_t until, Error *error);

/* Writes the rest, since half a line is of no use. Unless `is_patient`, and in any case after a
 * signal, it fails once the reader has taken nothing for several seconds. */
bool output_flush(Output *output, bool is_patient, Error *error);

#endif
