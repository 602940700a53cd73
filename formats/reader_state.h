/* The inside of a Reader, shared by reader.c, reader_push.c and reader_boards.c. */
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
    PHASE_TAIL,  /* on the line where the board ended */
    PHASE_AFTER, /* on that line too, past its end */
    PHASE_REST,  /* no more boards are sought */
} ReaderPhase;

enum { READER_LONGEST_LATE_LINE = 256 };

/* The board that is being read. All zero but for the cells' options is its start. */
typedef struct {
    Opening opening;
    BoardFormat format;  /* once the phase has left PHASE_LINES */
    uint32_t first_line; /* that is not blank; 0 until one has come */
    ContestParser contest;
    Tatham tatham;
    Bgf bgf;
    Grid grid;
    Cells cells;
} Draft;

/* The boards that have ended. */
typedef struct {
    uint32_t count;
    Board *kept; /* those that are wanted */
    uint32_t kept_count, capacity, taken;
    uint32_t announced;    /* by a lone number before the first that is not its height, or 0 */
    uint32_t first_height; /* these two tell a later board from other text */
    char row_closer;
    uint32_t ignored_from; /* the line from which the text is no board, or 0 */
    Error ignored_for;     /* why, if it began like one */
} BoardList;

typedef enum { STRING_NONE, STRING_OPEN, STRING_ESCAPE, STRING_CLOSED } StringState;

typedef struct Reader Reader;
struct Reader {
    const char *name;
    ReaderOptions options;
    ReaderPhase phase;
    ReaderStatus status;
    Error error;
    size_t bytes;
    Decoder decoder;
    StringState string; /* of a JSON member that holds the board */
    Place place;        /* of the next character */
    Text line;          /* so far, in the phases that go by lines */
    Place line_place;   /* where it began */
    bool has_ended;
    int64_t deadline, paused_deadline; /* negative for none */
    Draft draft;
    BoardList boards;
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

static inline Line reader_line(const Reader *reader) {
    return (Line){text_string(&reader->line), reader->line.length, reader->line_place.line,
                  &reader->decoder};
}

/* reader_boards.c */
void reader_begin_board(Reader *reader);
void reader_end_board(Reader *reader);
void reader_ignore_rest(Reader *reader); /* from the draft's first line on */

#endif
