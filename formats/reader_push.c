/* Finds where a board begins, hands its characters to its format, and watches the lines around. */
#include "base/ascii.h"
#include "base/numbers.h"
#include "formats/deadline.h"
#include "formats/reader_state.h"

/* Once the wanted board is in, what fails to be another is only text that follows it. */
void reader_require(Reader *reader, bool ok) {
    if (!ok && reader->status == READER_DONE && !reader->error.is_failure) {
        reader->boards.ignored_for = reader->error;
        reader_ignore_rest(reader);
    } else if (!ok) {
        reader->status = READER_ERROR;
    }
}

void reader_advance(Reader *reader, ReaderStatus status) {
    if (status == READER_DONE) {
        reader_end_board(reader);
    } else {
        reader_require(reader, status != READER_ERROR);
    }
}

void reader_begin_line(Reader *reader, Place place) {
    text_clear(&reader->line);
    reader->line_place = place;
    reader->draft.opening = (Opening){0};
    reader->paused_deadline = -1;
}

void reader_end_grid(Reader *reader, Place place) {
    if (reader->phase == PHASE_LINES) {
        reader_advance(reader,
                       grid_end(&reader->draft.grid, &reader->draft.cells, place, &reader->error));
    }
}

static void reader_take_deadline(Reader *reader) {
    int64_t time = 0;
    if (!deadline_parse(reader->line.data, reader->line.length, reader->line_place, &time,
                        &reader->error)) {
        reader->status = READER_ERROR;
        return;
    }
    reader->deadline = reader->deadline < 0 ? time : MIN(reader->deadline, time);
    reader_end_grid(reader, reader->line_place);
}

static bool reader_line_is_blank(const Reader *reader) {
    const char *text = text_string(&reader->line);
    text += strspn(text, " \t,;\"");
    return *text == '\0' || *text == '#' || *text == '`';
}

static void reader_push_to_grid(Reader *reader) {
    Draft *draft = &reader->draft;
    const Line line = reader_line(reader);
    if (draft->first_line == 0 && !reader_line_is_blank(reader)) {
        draft->first_line = line.number;
    }
    if (!grid_check_sequel(&draft->grid, &line, &reader->error)) {
        reader->status = READER_ERROR;
        return;
    }
    reader_advance(reader, grid_push(&draft->grid, &draft->cells, &line, &reader->error));
}

void reader_end_line(Reader *reader) {
    if (!text_check(&reader->line, &reader->error)) {
        reader->status = READER_ERROR;
    } else if (deadline_is_line(text_string(&reader->line), reader->line.length)) {
        reader_take_deadline(reader);
    } else if (reader->phase == PHASE_LINES) {
        reader_push_to_grid(reader);
    } else if (reader->phase == PHASE_AFTER && reader->string == STRING_NONE &&
               !reader_line_is_blank(reader)) {
        reader->draft.first_line = 0;
        reader_ignore_rest(reader);
    }
}

/* The line is over. If a board ended on it, the next may begin another. */
static void reader_push_newline(Reader *reader) {
    reader_end_line(reader);
    if (reader->phase == PHASE_TAIL || reader->phase == PHASE_AFTER) {
        reader_begin_board(reader);
    }
    reader_begin_line(reader, (Place){reader->place.line + (reader->string != STRING_ESCAPE), 1});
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
    if (row_is_separator(c) ||
        (reader->draft.format == BOARD_CONTEST && ascii_is_one_of(c, ")}."))) {
        return;
    }
    const bool is_cell = ascii_is_digit(c) || ascii_is_one_of(c, "[](") || c == DECODER_CONTROL ||
                         (reader->draft.format == BOARD_GRID && c != '\n' && c != '#');
    if (is_cell) {
        const Place place = {reader->draft.format == BOARD_BGF ? 0 : reader->place.line,
                             reader->draft.format == BOARD_BGF ? (uint32_t)reader->bytes
                                                               : reader->place.column};
        place_error(&reader->error, place, "the %ux%u board has ended, but more follows",
                    reader->draft.cells.width, reader->draft.cells.height);
        if (reader->boards.count == reader->options.skipped + 1) {
            reader->status = READER_ERROR;
        } else {
            reader_require(reader, false);
        }
        return;
    }
    reader->phase = PHASE_AFTER;
    reader_begin_line(reader, reader->place);
    reader_push_after(reader, c);
}

void reader_push_board(Reader *reader, char c, Place place) {
    Cells *cells = &reader->draft.cells;
    reader_advance(reader,
                   reader->phase == PHASE_CONTEST
                       ? contest_push(&reader->draft.contest, cells, c, place, &reader->error)
                       : tatham_push(&reader->draft.tatham, cells, c, place, &reader->error));
    if (reader->phase == PHASE_TAIL && c == '\n') {
        reader_push_tail(reader, c);
    }
}

/* Starts the format that `c` has revealed. */
static void reader_open(Reader *reader, BoardFormat format, char c) {
    const Place before = {reader->place.line, reader->place.column - 1};
    grid_yield(&reader->draft.grid, &reader->draft.cells);
    reader->draft.format = format;
    reader->draft.first_line =
        reader->draft.first_line > 0 ? reader->draft.first_line : before.line;
    cells_begin(&reader->draft.cells, format == BOARD_CONTEST ? FIRST_ROW_BOTTOM : FIRST_ROW_TOP,
                ZERO_EMPTY);
    if (format == BOARD_BGF) {
        reader->phase = PHASE_BGF;
    } else if (format == BOARD_CONTEST) {
        reader->phase = PHASE_CONTEST;
        reader->draft.contest.decoder = &reader->decoder;
        reader->draft.contest.is_laid_out = reader->draft.opening.earlier != '\0';
        reader_push_board(reader, reader->line.data[reader->line.length - 1], before);
    } else {
        reader->phase = PHASE_TATHAM;
        tatham_find_parameters(&reader->draft.tatham, reader->line.data, reader->line.length - 1);
        reader_require(reader, tatham_begin(&reader->draft.tatham, &reader->draft.cells,
                                            reader->line_place, &reader->error));
    }
    text_free(&reader->line);
    if (format != BOARD_BGF && reader->status != READER_ERROR && reader->phase != PHASE_REST) {
        reader_push_board(reader, c, reader->place);
    }
}

void reader_push_line(Reader *reader, char c) {
    const BoardFormat wanted = reader->options.format;
    if (c == DECODER_CONTROL) {
        reader_require(reader,
                       place_error(&reader->error, reader->place,
                                   "a control character: this is neither text nor a BGF file"));
        return;
    }
    if (c == '\n' && reader->line.length == 0 && !reader->line.failed &&
        grid_ignores_blank_lines(&reader->draft.grid, &reader->draft.cells)) {
        reader->line_place = (Place){reader->place.line + 1, 1}; /* a flood of them ends quickly */
        reader->draft.grid.doubtful_line = 0;
        return;
    }
    if (reader->draft.grid.state != GRID_READING && wanted != BOARD_GRID && !reader->line.failed) {
        const BoardFormat format =
            opening_push(&reader->draft.opening, &reader->line, c, reader->place, &reader->error);
        reader_require(reader, !reader->draft.opening.is_refused);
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

static void reader_push_plain(Reader *reader, char c) {
    switch (reader->phase) {
    case PHASE_LINES:
        reader_push_line(reader, c);
        break;
    case PHASE_TAIL:
        reader_push_tail(reader, c);
        break;
    case PHASE_AFTER:
    case PHASE_REST:
        reader_push_after(reader, c);
        break;
    default:
        reader_push_board(reader, c, reader->place);
    }
}

static void reader_open_string(Reader *reader) {
    const bool is_codingame = strstr(reader->line.data, "\"testIn\"") != NULL;
    reader_begin_board(reader);
    reader_begin_line(reader, reader->place);
    reader->draft.cells.options.counts_from_0 |= is_codingame;
    reader->string = STRING_OPEN;
}

/* The string's end ends its board, as the input's would. */
static void reader_close_string(Reader *reader) {
    reader->string = STRING_ESCAPE; /* so that no line is counted */
    reader_push_plain(reader, '\n');
    if (reader->status != READER_ERROR) {
        reader_end_grid(reader, reader->place);
    }
    if (reader->phase == PHASE_TAIL) {
        reader_begin_board(reader);
    }
    reader->string = STRING_CLOSED;
}

static void reader_push_escaped(Reader *reader, char c) {
    if (c != 'r') {
        reader_push_plain(reader, (char)(c == 'n' ? '\n' : c == 't' ? '\t' : c));
    }
    reader->string = STRING_OPEN;
}

void reader_push(Reader *reader, char c) {
    if (reader->string == STRING_ESCAPE) {
        reader_push_escaped(reader, c);
    } else if (reader->string == STRING_OPEN && c == '\\') {
        reader->string = STRING_ESCAPE;
    } else if (reader->string == STRING_OPEN && c == '"') {
        reader_close_string(reader);
    } else if (c == '"' && reader->phase == PHASE_LINES && reader->draft.cells.height == 0 &&
               opening_is_member(&reader->line)) {
        reader_open_string(reader);
    } else {
        reader_push_plain(reader, c);
    }
    reader->place.column = c == '\n' ? 1 : reader->place.column + 1;
    reader->place.line += c == '\n';
}
