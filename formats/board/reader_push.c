/* Finds where a board begins, hands its characters to its format, and watches the lines around. */
#include "base/ascii.h"
#include "base/numbers.h"
#include "formats/board/reader_state.h"
#include "formats/text/deadline.h"

void reader_begin_line(Reader *reader, Place place) {
    text_clear(&reader->line);
    reader->line_place = place;
    reader->draft.opening = (Opening){.latest = reader->draft.opening.latest == '{' ? '{' : '\0'};
    reader->paused_deadline = READER_NO_DEADLINE;
}

void reader_end_grid(Reader *reader, Place place) {
    Draft *draft = &reader->draft;
    if (reader->phase == PHASE_LINES && reader->status != READER_ERROR) {
        reader_advance(reader, grid_end(&draft->grid, &draft->cells, place, &reader->error));
    }
    if (reader->phase == PHASE_TAIL) {
        reader_begin_board(reader);
    }
}

static void reader_take_deadline(Reader *reader) {
    const Text *line = &reader->line;
    int64_t time = 0;
    if (deadline_parse(line->data, line->length, reader->line_place, &time, &reader->error)) {
        reader->deadline = MIN(reader->deadline, (uint64_t)time);
        reader_end_grid(reader, reader->line_place);
    } else {
        reader->status = READER_ERROR;
    }
}

static bool reader_line_is_blank(const Reader *reader) {
    const char *text = text_string(&reader->line);
    text += strspn(text, " \t,;\"]");
    return *text == '\0' || *text == '#' || *text == '`';
}

static void reader_push_to_grid(Reader *reader) {
    Draft *draft = &reader->draft;
    const Line line = reader_line(reader);
    if (draft->first_line == 0 && !reader_line_is_blank(reader)) {
        draft->first_line = line.number;
    }
    const uint32_t header_line = reader->boards.header_line;
    const Row *row = &draft->grid.row;
    reader->boards.header_line = 0;
    reader_advance(reader, grid_push(&draft->grid, &draft->cells, &line, &reader->error));
    if (header_line != 0 && row->count == reader->boards.width && !row->has_word &&
        !row->is_ruled) {
        reader->status = READER_ERROR;
        place_error(&reader->error, (Place){line.number, 1},
                    "this is one row more than line %u, read as a header, gives; if that is a row, "
                    "write its blank cells as .",
                    header_line);
    }
}

void reader_end_line(Reader *reader) {
    if (!text_check(&reader->line, &reader->error)) {
        reader->status = READER_ERROR;
    } else if (deadline_is_line(text_string(&reader->line), reader->line.length)) {
        reader_take_deadline(reader);
    } else if (reader->phase == PHASE_LINES) {
        reader_push_to_grid(reader);
    } else if (reader->phase == PHASE_AFTER && !reader_line_is_blank(reader)) {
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
    const BoardFormat format = reader->draft.format;
    if (row_is_separator(c) || (format == BOARD_CONTEST && ascii_is_one_of(c, ")}."))) {
        return;
    }
    const bool is_cell = ascii_is_digit(c) || ascii_is_one_of(c, "[](") || c == DECODER_CONTROL ||
                         (format == BOARD_GRID && c != '\n' && c != '#');
    if (is_cell) {
        const Place place =
            format == BOARD_BGF ? (Place){0, (uint32_t)reader->bytes} : reader->place;
        place_error(&reader->error, place, "the %ux%u board has ended, but more follows",
                    reader->draft.cells.width, reader->draft.cells.height);
        const bool is_wanted = reader->boards.count == reader->options.skipped + 1;
        reader->status = is_wanted ? READER_ERROR : reader->status;
        reader_require(reader, false);
        return;
    }
    reader->phase = PHASE_AFTER;
    reader_begin_line(reader, reader->place);
    reader_push_after(reader, c);
}

static void reader_push_board(Reader *reader, char c, Place place) {
    Cells *cells = &reader->draft.cells;
    if (c == '{' && reader->draft.contest.depth == 1 && cells->height == 0) {
        reader->phase = PHASE_LINES; /* it is a list of objects */
        reader->draft.contest.depth = 0;
        reader->draft.opening.latest = c;
        return;
    }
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
    Draft *draft = &reader->draft;
    const Place before = {reader->place.line, reader->place.column - 1};
    if (!grid_skip_titles(&draft->grid, &draft->cells, draft->grid.held_count, &reader->error)) {
        reader_require(reader, false);
        return;
    }
    draft->format = format;
    draft->first_line = draft->first_line > 0 ? draft->first_line : before.line;
    cells_begin(&draft->cells, format == BOARD_CONTEST ? FIRST_ROW_BOTTOM : FIRST_ROW_TOP,
                ZERO_EMPTY);
    if (format == BOARD_BGF) {
        reader->phase = PHASE_BGF;
    } else if (format == BOARD_CONTEST) {
        reader->phase = PHASE_CONTEST;
        draft->cells.is_typed = draft->opening.earlier != '\0';
        reader_push_board(reader, reader->line.data[reader->line.length - 1], before);
    } else {
        reader->phase = PHASE_TATHAM;
        reader_require(reader, tatham_begin(&draft->tatham, &draft->cells, &reader->line,
                                            reader->line_place, &reader->error));
    }
    text_free(&reader->line);
    if (format != BOARD_BGF && reader->status != READER_ERROR && reader->phase != PHASE_REST) {
        reader_push_board(reader, c, reader->place);
    }
}

static void reader_push_line(Reader *reader, char c) {
    Draft *draft = &reader->draft;
    const BoardFormat wanted = reader->options.format;
    const bool may_open = !draft->grid.is_reading && !reader->line.failed;
    const bool is_json = may_open && c == '"' && draft->opening.latest == '{';
    const BoardFormat format =
        may_open ? opening_push(&draft->opening, &reader->line, c) : BOARD_DETECT;
    if (c == DECODER_CONTROL) {
        reader_require(reader,
                       place_error(&reader->error, reader->place,
                                   "a control character: this is neither text nor a BGF file"));
    } else if (is_json) { /* its text gathers in place of the line */
        reader_begin_line(reader, reader->place);
        text_add(&reader->line, "{\"");
        draft->in_string = true;
        reader->phase = PHASE_JSON;
    } else if (format != BOARD_DETECT && (wanted == BOARD_DETECT || wanted == format)) {
        reader_open(reader, format, c);
    } else if (c == '\n') {
        reader_push_newline(reader);
    } else if (c != '\0') {
        text_add_char(&reader->line, c);
    }
}

void reader_push(Reader *reader, char c) {
    if (reader->phase == PHASE_LINES) {
        reader_push_line(reader, c);
    } else if (reader->phase < PHASE_TAIL) {
        reader_push_board(reader, c, reader->place);
    } else if (reader->phase == PHASE_TAIL) {
        reader_push_tail(reader, c);
    } else {
        reader_push_after(reader, c);
    }
    reader->place = reader_step(reader->place, c);
}
