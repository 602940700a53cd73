/* The inside of a Reader, shared by reader.c and reader_push.c. */
#ifndef SAMEBOT_FORMATS_READER_STATE_H
#define SAMEBOT_FORMATS_READER_STATE_H

#include "formats/bgf.h"
#include "formats/contest.h"
#include "formats/decoder.h"
#include "formats/grid.h"
#include "formats/opening.h"
#include "formats/tatham.h"

typedef enum {
    PHASE_LINES, /* before any board, and in a grid */
    PHASE_CONTEST,
    PHASE_TATHAM,
    PHASE_BGF,
    PHASE_TAIL, /* on the line where the board ended */
    PHASE_AFTER,
} ReaderPhase;

enum { READER_LONGEST_LATE_LINE = 256 };

typedef struct Reader Reader;
struct Reader {
    const char *name;
    ReaderPhase phase;
    ReaderStatus status;
    Error error;
    size_t bytes;
    Decoder decoder;
    Place place;      /* of the next character */
    Text line;        /* so far, in the phases that go by lines */
    Place line_place; /* where it began */
    Opening opening;
    BoardFormat found;
    bool has_noted_rest;
    int64_t deadline, paused_deadline; /* negative for none */
    ContestParser contest;
    Tatham tatham;
    Bgf bgf;
    Grid grid;
    Cells cells;
};

/* Each of these leaves its result in the reader's `status` and `error`. */
void reader_push(Reader *reader, char c);      /* in any phase but PHASE_BGF */
void reader_push_line(Reader *reader, char c); /* these two take NUL for the end of the input */
void reader_push_board(Reader *reader, char c, Place place);
void reader_begin_line(Reader *reader, Place place);
void reader_end_line(Reader *reader);
void reader_end_grid(Reader *reader, Place place);
void reader_advance(Reader *reader, ReaderStatus status); /* acts on a format's verdict */
void reader_require(Reader *reader, bool ok);

#endif
