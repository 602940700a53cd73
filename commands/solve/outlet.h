/* The standard output of a run: whole lines, written without blocking the watch on the clock. */
#ifndef SAMEBOT_COMMANDS_SOLVE_OUTLET_H
#define SAMEBOT_COMMANDS_SOLVE_OUTLET_H

#include "base/text.h"

typedef struct {
    Text line;
    size_t written; /* of `line` */
    bool is_file;   /* so a write never waits for a reader */
} Outlet;

bool outlet_open(Outlet *outlet, Error *error); /* false if standard output is closed */

bool outlet_is_busy(const Outlet *outlet);
Text *outlet_next_line(Outlet *outlet); /* empty, for the caller to fill; not while busy */

/* Writes what the reader takes until the clock reads `until`. False if a write fails or the
 * reader has gone, which it notices even with nothing to write. */
bool outlet_push(Outlet *outlet, int64_t until, Error *error);

/* Writes the rest, since half a line is of no use. Unless `is_patient`, and in any case after a
 * signal, it fails once the reader has taken nothing for several seconds. */
bool outlet_flush(Outlet *outlet, bool is_patient, Error *error);

#endif
