/* What each event on the input means: more bytes, a pause, the end, or the deadline. */
#include "formats/reader.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "formats/deadline.h"
#include "formats/reader_state.h"

Reader *reader_new(const char *name, const ReaderOptions *options) {
    Reader *reader = calloc(1, sizeof *reader);
    if (reader != NULL) {
        reader->name = name;
        reader->place = reader->line_place = (Place){1, 1};
        reader->deadline = reader->paused_deadline = -1;
        reader->options = options != NULL ? *options : (ReaderOptions){.format = BOARD_DETECT};
        reader_begin_board(reader);
    }
    return reader;
}

void reader_free(Reader *reader) {
    if (reader != NULL) {
        text_free(&reader->line);
        cells_free(&reader->draft.cells);
        for (Board board; reader_take(reader, &board);) {
            board_free(&board);
        }
        free(reader->boards.kept);
        free(reader);
    }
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
        reader_advance(reader,
                       bgf_push(&reader->draft.bgf, &reader->draft.cells, byte, &reader->error));
    } else if (decoder_passes(&reader->decoder, byte)) {
        reader_push(reader, (char)byte);
    } else {
        char characters[DECODER_MAX_OUTPUT];
        reader_push_all(reader, characters, decoder_push(&reader->decoder, byte, characters));
    }
}

static void reader_try_last_row(Reader *reader, bool has_paused) {
    const Line line = reader_line(reader);
    if (reader->status == READER_MORE && reader->phase == PHASE_LINES &&
        reader->string == STRING_NONE && reader->boards.count == reader->options.skipped &&
        grid_is_last_row(&reader->draft.grid, &reader->draft.cells, &line, has_paused)) {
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

/* In the middle of a line, which is no part of the grid. */
static void reader_end_grid_early(Reader *reader, Place place) {
    reader_end_grid(reader, place);
    if (reader->phase == PHASE_TAIL) {
        reader_begin_board(reader);
    }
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
        reader_end_grid_early(reader, reader->line_place);
    }
}

ReaderStatus reader_pause(Reader *reader, Error *error) {
    reader_try_last_row(reader, true);
    if (reader->status == READER_ERROR) {
        return reader_report(reader, error);
    }
    if (reader->phase == PHASE_TATHAM &&
        tatham_is_in_last_cell(&reader->draft.tatham, &reader->draft.cells)) {
        reader_push_board(reader, ' ', reader->place);
    } else if (reader->phase == PHASE_LINES && reader->draft.grid.blank_after_first &&
               reader->draft.grid.state == GRID_HOLDING && reader->draft.grid.first.count > 1 &&
               reader->line.length == 0) {
        reader_end_grid_early(reader, reader->place);
    } else if (reader->phase == PHASE_LINES || reader->phase >= PHASE_AFTER) {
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
        reader_require(reader, bgf_cut_short(&reader->draft.bgf, &reader->error));
    }
    if (reader->status != READER_ERROR && reader->phase != PHASE_TAIL &&
        (reader->line.length > 0 || reader->line.failed)) {
        reader_end_line(reader);
    }
    if (reader->status != READER_ERROR) {
        reader_end_grid(reader, reader->place);
    }
    if (reader->status == READER_DONE && reader->phase == PHASE_LINES &&
        reader->draft.first_line > 0 && reader->string == STRING_NONE) {
        reader_ignore_rest(reader);
    }
    reader->has_ended = true;
}

ReaderStatus reader_finish(Reader *reader, Error *error) {
    char characters[DECODER_MAX_OUTPUT];
    reader_push_all(reader, characters, decoder_finish(&reader->decoder, characters));
    if (reader->status != READER_ERROR) {
        reader_end_input(reader);
        reader_begin_line(reader, reader->place);
    }
    if (reader->status == READER_MORE && reader->boards.count > 0) {
        reader->status = READER_ERROR;
        error_set(&reader->error, "there is no board %u: it holds %u", reader->options.skipped + 1,
                  reader->boards.count);
    } else if (reader->status == READER_MORE) {
        reader->status = READER_ERROR;
        reader->error = reader->draft.grid.titles.reason;
        if (reader->draft.grid.titles.count == 0) {
            error_set(&reader->error, "no board: the input is empty%s",
                      reader->deadline >= 0 ? " but for a deadline" : "");
        }
    }
    return reader_report(reader, error);
}

bool reader_is_starved(const Reader *reader) {
    const Cells *cells = &reader->draft.cells;
    return reader->bytes / 32 > (size_t)cells->width * cells->height + (size_t)4 * FIELD_MAX_SIDE;
}

bool reader_has_begun(const Reader *reader) {
    return reader->boards.count > 0 || reader->phase != PHASE_LINES ||
           reader->draft.grid.state != GRID_SEEKING;
}

bool reader_give_up(const Reader *reader, Error *error) {
    const Grid *grid = &reader->draft.grid;
    if (reader->boards.count > 0 && (reader->phase == PHASE_LINES || reader->phase >= PHASE_TAIL)) {
        error_set(error, "only %u boards had come by the deadline", reader->boards.count);
    } else if (reader->phase != PHASE_LINES) {
        error_set(error, "the %s board was still cut short at the deadline, after %zu bytes",
                  board_format_names[reader->draft.format], reader->bytes);
    } else if (grid->header_line != 0) {
        error_set(error, "only %u of the grid's %u rows had come by the deadline",
                  reader->draft.cells.height, grid->height);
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

bool reader_deadline(const Reader *reader, int64_t *nanoseconds) {
    const int64_t whole = reader->deadline;
    const int64_t paused = reader->paused_deadline;
    if (whole < 0 && paused < 0) {
        return false;
    }
    *nanoseconds = whole < 0 || paused < 0 ? MAX(whole, paused) : MIN(whole, paused);
    return true;
}

bool reader_parse(const char *name, const void *bytes, size_t length, const ReaderOptions *options,
                  Board *board, Error *error) {
    Reader *reader = reader_new(name, options);
    *board = (Board){0};
    if (reader == NULL) {
        return error_no_memory(error);
    }
    reader_feed(reader, bytes, length, error);
    const bool ok = reader_finish(reader, error) == READER_DONE && reader_take(reader, board);
    reader_free(reader);
    return ok;
}
