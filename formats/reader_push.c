/* Finds where a board begins, hands its characters to its format, and watches the lines around. */
#include "base/ascii.h"
#include "base/numbers.h"
#include "formats/deadline.h"
#include "formats/reader_state.h"

void reader_require(Reader *reader, bool ok) {
    if (!ok) {
        reader->status = READER_ERROR;
    }
}

void reader_advance(Reader *reader, ReaderStatus status) {
    if (status == READER_DONE) {
        reader->status = cells_finish(&reader->cells, &reader->error) ? READER_DONE : READER_ERROR;
        reader->phase = PHASE_TAIL;
    }
    reader_require(reader, status != READER_ERROR);
}

void reader_begin_line(Reader *reader, Place place) {
    text_clear(&reader->line);
    reader->line_place = place;
    reader->opening = (Opening){0};
    reader->paused_deadline = -1;
}

void reader_end_grid(Reader *reader, Place place) {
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

void reader_end_line(Reader *reader) {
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

void reader_push_board(Reader *reader, char c, Place place) {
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

void reader_push_line(Reader *reader, char c) {
    const BoardFormat wanted = reader->grid.options.format;
    if (c == DECODER_CONTROL) {
        reader->status = READER_ERROR;
        place_error(&reader->error, reader->place,
                    "a control character: this is neither text nor a BGF file");
        return;
    }
    if (c == '\n' && reader->line.length == 0 && !reader->line.failed &&
        grid_ignores_blank_lines(&reader->grid, &reader->cells)) {
        reader->line_place = (Place){reader->place.line + 1, 1}; /* a flood of them ends quickly */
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

void reader_push(Reader *reader, char c) {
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
