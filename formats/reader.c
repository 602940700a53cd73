/* Finds where a board begins, hands its characters to its format, and watches the lines around. */
#include "formats/reader.h"

#include <stdlib.h>

#include "base/ascii.h"
#include "base/numbers.h"
#include "formats/bgf.h"
#include "formats/contest.h"
#include "formats/deadline.h"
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
    Contest contest;
    Tatham tatham;
    Bgf bgf;
    Grid grid;
    Cells cells;
};

Reader *reader_new(const char *name, const ReaderOptions *options) {
    Reader *reader = calloc(1, sizeof *reader);
    if (reader != NULL) {
        reader->name = name;
        reader->place = reader->line_place = (Place){1, 1};
        reader->deadline = reader->paused_deadline = -1;
        reader->grid.options = options != NULL ? *options : (ReaderOptions){.format = BOARD_DETECT};
        reader->found = BOARD_GRID;
    }
    return reader;
}

void reader_free(Reader *reader) {
    if (reader != NULL) {
        text_free(&reader->line);
        cells_free(&reader->cells);
        free(reader);
    }
}

static void reader_require(Reader *reader, bool ok) {
    if (!ok) {
        reader->status = READER_ERROR;
    }
}

/* Acts on what a format has made of its latest input. */
static void reader_advance(Reader *reader, ReaderStatus status) {
    if (status == READER_DONE) {
        reader->status = cells_finish(&reader->cells, &reader->error) ? READER_DONE : READER_ERROR;
        reader->phase = PHASE_TAIL;
    }
    reader_require(reader, status != READER_ERROR);
}

static void reader_begin_line(Reader *reader, Place place) {
    text_clear(&reader->line);
    reader->line_place = place;
    reader->opening = (Opening){0};
    reader->paused_deadline = -1;
}

static void reader_end_grid(Reader *reader, Place place) {
    if (reader->phase == PHASE_LINES) {
        reader_advance(reader, grid_end(&reader->grid, &reader->cells, place, &reader->error));
    }
}

static void reader_take_deadline(Reader *reader) {
    int64_t time = 0;
    reader_require(reader, deadline_parse(reader->line.data, reader->line.length,
                                          reader->line_place, &time, &reader->error));
    if (reader->status != READER_ERROR) {
        reader->deadline = reader->deadline < 0 ? time : MIN(reader->deadline, time);
        reader_end_grid(reader, reader->line_place);
    }
}

static void reader_note_rest(Reader *reader, const char *text) {
    text += strspn(text, " \t,;\"");
    if (*text != '\0' && *text != '#' && !reader->has_noted_rest) {
        reader->has_noted_rest = true;
        cells_note(&reader->cells, "the board has ended, so the text from line %u on is ignored",
                   reader->line_place.line);
    }
}

static void reader_end_line(Reader *reader) {
    const char *text = text_string(&reader->line);
    if (!text_check(&reader->line, &reader->error)) {
        reader->status = READER_ERROR;
    } else if (deadline_is_line(text, reader->line.length)) {
        reader_take_deadline(reader);
    } else if (reader->phase == PHASE_LINES) {
        reader_advance(reader, grid_push(&reader->grid, &reader->cells, text, reader->line.length,
                                         reader->line_place.line, &reader->error));
    } else {
        reader_note_rest(reader, text);
    }
}

static void reader_push_newline(Reader *reader) {
    reader_end_line(reader);
    reader->phase = reader->phase == PHASE_LINES ? PHASE_LINES : PHASE_AFTER;
    reader_begin_line(reader, (Place){reader->place.line + 1, 1});
}

static void reader_push_after(Reader *reader, char c) {
    if (c == '\n') {
        reader_push_newline(reader);
    } else if (reader->line.length < READER_LONGEST_LATE_LINE) {
        text_add_char(&reader->line, c);
    }
}

/* More cells right after the board mean that it was not read as its writer meant. */
static void reader_push_tail(Reader *reader, char c) {
    if (row_is_separator(c) || (reader->found == BOARD_CONTEST && ascii_is_one_of(c, ")}."))) {
        return;
    }
    const bool is_cell = ascii_is_digit(c) || ascii_is_one_of(c, "[](") || c == DECODER_CONTROL ||
                         (reader->found == BOARD_GRID && c != '\n' && c != '#');
    if (is_cell) {
        reader->status = READER_ERROR;
        const Place place = {reader->found == BOARD_BGF ? 0 : reader->place.line,
                             reader->found == BOARD_BGF ? (uint32_t)reader->bytes
                                                        : reader->place.column};
        place_error(&reader->error, place, "the %ux%u board has ended, but more follows",
                    reader->cells.width, reader->cells.height);
        return;
    }
    reader->phase = PHASE_AFTER;
    reader_begin_line(reader, reader->place);
    reader_push_after(reader, c);
}

static void reader_push_board(Reader *reader, char c, Place place) {
    Cells *cells = &reader->cells;
    reader_advance(reader, reader->phase == PHASE_CONTEST
                               ? contest_push(&reader->contest, cells, c, place, &reader->error)
                               : tatham_push(&reader->tatham, cells, c, place, &reader->error));
    if (reader->status == READER_DONE && c == '\n') {
        reader_push_tail(reader, c);
    }
}

/* Starts the format that `c` has revealed. */
static void reader_open(Reader *reader, BoardFormat format, char c) {
    const Place before = {reader->place.line, reader->place.column - 1};
    grid_yield(&reader->grid, &reader->cells);
    reader->found = format;
    if (format == BOARD_BGF) {
        reader->phase = PHASE_BGF;
    } else if (format == BOARD_CONTEST) {
        reader->phase = PHASE_CONTEST;
        reader_push_board(reader, reader->line.data[reader->line.length - 1], before);
    } else {
        reader->phase = PHASE_TATHAM;
        tatham_find_parameters(&reader->tatham, reader->line.data, reader->line.length - 1);
        reader_require(reader, tatham_begin(&reader->tatham, &reader->cells, reader->line_place,
                                            &reader->error));
    }
    text_free(&reader->line);
    if (format != BOARD_BGF && reader->status == READER_MORE) {
        reader_push_board(reader, c, reader->place);
    }
}

static void reader_push_line(Reader *reader, char c) {
    const BoardFormat wanted = reader->grid.options.format;
    if (c == DECODER_CONTROL) {
        reader->status = READER_ERROR;
        place_error(&reader->error, reader->place,
                    "a control character: this is neither text nor a BGF file");
        return;
    }
    if (reader->grid.state != GRID_READING && wanted != BOARD_GRID && !reader->line.failed) {
        const BoardFormat format =
            opening_push(&reader->opening, &reader->line, c, reader->place, &reader->error);
        reader_require(reader, !reader->opening.is_refused);
        if (format != BOARD_DETECT && (wanted == BOARD_DETECT || wanted == format)) {
            reader_open(reader, format, c);
            return;
        }
    }
    if (c == '\n') {
        reader_push_newline(reader);
    } else if (c != '\0') {
        text_add_char(&reader->line, c);
    }
}

static void reader_push(Reader *reader, char c) {
    switch (reader->phase) {
    case PHASE_LINES:
        reader_push_line(reader, c);
        break;
    case PHASE_TAIL:
        reader_push_tail(reader, c);
        break;
    case PHASE_AFTER:
        reader_push_after(reader, c);
        break;
    default:
        reader_push_board(reader, c, reader->place);
    }
    reader->place.column = c == '\n' ? 1 : reader->place.column + 1;
    reader->place.line += c == '\n';
}

static void reader_push_all(Reader *reader, const char *characters, size_t count) {
    for (size_t i = 0; i < count && reader->status != READER_ERROR; i++) {
        reader_push(reader, characters[i]);
    }
}

static void reader_push_byte(Reader *reader, uint8_t byte) {
    if (++reader->bytes > READER_MAX_BYTES) {
        reader->status = READER_ERROR;
        error_set(&reader->error, "the input is larger than the limit of %d MiB",
                  READER_MAX_BYTES >> 20);
    } else if (reader->phase == PHASE_BGF) {
        reader_advance(reader, bgf_push(&reader->bgf, &reader->cells, byte, &reader->error));
    } else if (decoder_passes(&reader->decoder, byte)) {
        reader_push(reader, (char)byte);
    } else {
        char characters[DECODER_MAX_OUTPUT];
        reader_push_all(reader, characters, decoder_push(&reader->decoder, byte, characters));
    }
}

static void reader_try_last_row(Reader *reader, bool has_paused) {
    if (reader->status == READER_MORE && reader->phase == PHASE_LINES &&
        grid_is_last_row(&reader->grid, &reader->cells, text_string(&reader->line),
                         reader->line.length, has_paused)) {
        reader_end_line(reader);
        reader_begin_line(reader, reader->place);
    }
}

static ReaderStatus reader_report(const Reader *reader, Error *error) {
    if (reader->status == READER_ERROR) {
        *error = reader->error;
        place_in_file(error, reader->name);
    }
    return reader->status;
}

ReaderStatus reader_feed(Reader *reader, const void *bytes, size_t length, Error *error) {
    for (size_t i = 0; i < length && reader->status != READER_ERROR; i++) {
        reader_push_byte(reader, ((const uint8_t *)bytes)[i]);
    }
    reader_try_last_row(reader, false);
    return reader_report(reader, error);
}

/* `deadline 0` is passed over, as it is most likely on its way to `deadline 0.5`. */
static void reader_try_deadline(Reader *reader) {
    const char *text = text_string(&reader->line);
    int64_t time = 0;
    Error unused;
    if (reader->line.length < READER_LONGEST_LATE_LINE &&
        deadline_is_line(text, reader->line.length) &&
        deadline_parse(text, reader->line.length, reader->line_place, &time, &unused) && time > 0) {
        reader->paused_deadline = time;
        reader_end_grid(reader, reader->line_place);
        reader->phase = reader->phase == PHASE_LINES ? PHASE_LINES : PHASE_AFTER;
    }
}

ReaderStatus reader_pause(Reader *reader, Error *error) {
    reader_try_last_row(reader, true);
    if (reader->status == READER_ERROR) {
        return reader_report(reader, error);
    }
    if (reader->phase == PHASE_TATHAM && tatham_is_in_last_cell(&reader->tatham, &reader->cells)) {
        reader_push_board(reader, ' ', reader->place);
    } else if (reader->phase == PHASE_LINES && reader->grid.blank_after_first &&
               reader->grid.state == GRID_HOLDING && reader->line.length == 0) {
        reader_end_grid(reader, reader->place);
        reader->phase = reader->phase == PHASE_LINES ? PHASE_LINES : PHASE_AFTER;
    } else if (reader->phase == PHASE_LINES || reader->phase == PHASE_AFTER) {
        reader_try_deadline(reader);
    }
    return reader_report(reader, error);
}

static void reader_end_input(Reader *reader) {
    if (reader->phase == PHASE_LINES) {
        reader_push_line(reader, '\0'); /* a format may begin on the very last character */
    } else if (reader->phase == PHASE_CONTEST || reader->phase == PHASE_TATHAM) {
        reader_push_board(reader, '\0', reader->place);
    } else if (reader->phase == PHASE_BGF) {
        reader_require(reader, bgf_cut_short(&reader->bgf, &reader->error));
    }
    if (reader->status != READER_ERROR && reader->phase != PHASE_TAIL &&
        (reader->line.length > 0 || reader->line.failed)) {
        reader_end_line(reader);
    }
    if (reader->status == READER_MORE) {
        reader_end_grid(reader, reader->place);
    }
}

ReaderStatus reader_finish(Reader *reader, Error *error) {
    char characters[DECODER_MAX_OUTPUT];
    reader_push_all(reader, characters, decoder_finish(&reader->decoder, characters));
    if (reader->status != READER_ERROR) {
        reader_end_input(reader);
        reader_begin_line(reader, reader->place);
    }
    if (reader->status == READER_MORE) {
        reader->status = READER_ERROR;
        reader->error = reader->grid.titles.reason;
        if (reader->grid.titles.count == 0) {
            error_set(&reader->error, "no board: the input is empty%s",
                      reader->deadline >= 0 ? " but for a deadline" : "");
        }
    }
    return reader_report(reader, error);
}

bool reader_has_begun(const Reader *reader) {
    return reader->phase != PHASE_LINES || reader->grid.state != GRID_SEEKING;
}

bool reader_give_up(const Reader *reader, Error *error) {
    const Grid *grid = &reader->grid;
    if (reader->phase != PHASE_LINES) {
        error_set(error, "the %s board was still cut short at the deadline, after %zu bytes",
                  board_format_names[reader->found], reader->bytes);
    } else if (grid->header_line != 0) {
        error_set(error, "only %u of the grid's %u rows had come by the deadline",
                  reader->cells.height, grid->height);
    } else if (grid->state != GRID_SEEKING) {
        error_set(error, "the grid had not ended by the deadline: on input that stays open, it "
                         "needs a header `W H`, a blank line or a deadline line to end it");
    } else if (grid->titles.count > 0) {
        error_set(error, "no board came by the deadline; %s", grid->titles.reason.message);
    } else {
        error_set(error, "no board came by the deadline");
    }
    return place_in_file(error, reader->name);
}

void reader_take(Reader *reader, Board *board) {
    *board = reader->cells.board;
    reader->cells.board = (Board){0};
}

bool reader_deadline(const Reader *reader, int64_t *nanoseconds) {
    const int64_t whole = reader->deadline;
    const int64_t paused = reader->paused_deadline;
    if (whole < 0 && paused < 0) {
        return false;
    }
    *nanoseconds = whole < 0 || paused < 0 ? MAX(whole, paused) : MIN(whole, paused);
    return true;
}
