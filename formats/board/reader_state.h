/* The inside of a Reader, which is in layers that each call only those below: reader.c,
 * reader_json.c, reader_push.c and reader_boards.c. */
#ifndef SAMEBOT_FORMATS_BOARD_READER_STATE_H
#define SAMEBOT_FORMATS_BOARD_READER_STATE_H

#include "base/utf8.h"
#include "formats/board/bgf.h"
#include "formats/board/contest.h"
#include "formats/board/grid.h"
#include "formats/board/opening.h"
#include "formats/board/tatham.h"
#include "formats/text/decoder.h"

typedef enum {
    PHASE_LINES, /* before any board, and in a grid */
    PHASE_CONTEST,
    PHASE_TATHAM,
    PHASE_BGF,
    PHASE_JSON,
    PHASE_TAIL,  /* on the line where the board ended */
    PHASE_AFTER, /* on that line too, past its end */
    PHASE_REST,  /* no more boards are sought */
} ReaderPhase;

enum { READER_LONGEST_LATE_LINE = 256 };
#define READER_NO_DEADLINE UINT64_MAX

/* The board that is being read. It starts as all zero, except for the cells' options. */
typedef struct {
    Opening opening;
    BoardFormat format;  /* once the phase has left PHASE_LINES */
    uint32_t first_line; /* the first line that is not blank, or 0 */
    ContestParser contest;
    Tatham tatham;
    Bgf bgf;
    uint32_t json_depth; /* how many objects are open inside the outermost one */
    bool in_string, in_escape;
    Grid grid;
    Cells cells;
} Draft;

/* The boards that have ended. */
typedef struct {
    uint32_t count, taken;
    Text kept; /* those that are wanted, as an array of Board */
    /* The grid that has just ended. `header_line` is 0 unless blank fields follow its header. */
    uint32_t header_line, width;
    uint32_t announced;    /* the count of boards that a line before the first gave, or 0 */
    uint32_t first_height; /* these two tell a later board from other text */
    char row_closer;
    uint32_t ignored_from; /* the line from which the text is no board, or 0 */
    Error ignored_for;     /* why, if it began like one */
} BoardList;

typedef struct Reader Reader;
struct Reader {
    const char *name;
    ReaderOptions options;
    ReaderPhase phase;
    ReaderStatus status;
    Error error;
    size_t bytes;
    Decoder decoder;
    Place place;      /* of the next character */
    Text line;        /* so far, in the phases that go by lines */
    Place line_place; /* where it began */
    bool has_ended;
    uint64_t deadline, paused_deadline;
    Draft draft;
    BoardList boards;
};

/* The functions below leave their results in the reader's `status` and `error`. NUL stands for
 * the end of the input. */

void reader_push_json(Reader *reader, char c); /* in PHASE_JSON */
void reader_push(Reader *reader, char c);      /* in any phase but that and PHASE_BGF */
void reader_begin_line(Reader *reader, Place place);
void reader_end_line(Reader *reader);
void reader_end_grid(Reader *reader, Place place);

static inline Line reader_line(const Reader *reader) {
    return (Line){text_string(&reader->line), reader->line.length, reader->line_place.line};
}

static inline Place reader_step(Place place, char c) {
    return c == '\n' ? (Place){place.line + 1, 1}
                     : (Place){place.line, place.column + (c != '\0' && !utf8_continues(c))};
}

/* reader_boards.c */
void reader_begin_board(Reader *reader);
void reader_advance(Reader *reader, ReaderStatus status);
void reader_require(Reader *reader, bool ok);
void reader_ignore_rest(Reader *reader); /* from the draft's first line on */

#endif
