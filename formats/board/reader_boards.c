/* Acts on what a format makes of its text: counts the boards, and keeps those that are wanted. */
#include <string.h>

#include "formats/board/reader.h"
#include "formats/board/reader_state.h"

/* Counting more boards would delay the search, only to give a number in a note. */
enum { READER_MOST_COUNTED = 1000 };

void reader_begin_board(Reader *reader) {
    Grid *grid = &reader->draft.grid;
    const bool had_header = grid->header_line != 0;
    cells_free(&reader->draft.cells);
    text_free(&grid->text);
    memset(&reader->draft, 0, sizeof reader->draft);
    grid->top.expects_header = had_header;
    reader->draft.format = BOARD_GRID;
    reader->draft.cells.options = reader->options;
    reader->phase = PHASE_LINES;
}

void reader_ignore_rest(Reader *reader) {
    const uint32_t line = reader->draft.first_line;
    reader->boards.ignored_from = line > 0 ? line : reader->place.line;
    reader->phase = PHASE_REST;
}

/* After the wanted board, text that fails to be another board is ignored, and is no error. */
void reader_require(Reader *reader, bool ok) {
    if (!ok && reader->status == READER_DONE && !reader->error.is_failure) {
        reader->boards.ignored_for = reader->error;
        reader_ignore_rest(reader);
    } else if (!ok) {
        reader->status = READER_ERROR;
    }
}

/* Whether a later board is really other text. A score or `END` reads as a grid of one row, and an
 * answer reads as a board that is two cells wide. */
static bool reader_is_aside(const Reader *reader) {
    const Draft *draft = &reader->draft;
    const BoardList *boards = &reader->boards;
    if (draft->format == BOARD_CONTEST) {
        const char closer = draft->contest.closers[1];
        return draft->cells.width == 2 && closer == ')' && closer != boards->row_closer;
    }
    return draft->format == BOARD_GRID && draft->grid.header_line == 0 &&
           draft->cells.height == 1 && (boards->first_height > 1 || boards->row_closer != '\0');
}

static void reader_end_board(Reader *reader) {
    const ReaderOptions *options = &reader->options;
    BoardList *boards = &reader->boards;
    Draft *draft = &reader->draft;
    if (boards->count > 0 && reader_is_aside(reader)) {
        reader_ignore_rest(reader);
        return;
    }
    if (!cells_finish(&draft->cells, &reader->error)) {
        reader_require(reader, false);
        return;
    }
    if (boards->count == 0) {
        const uint32_t count = draft->grid.count;
        boards->announced =
            count != draft->cells.height || draft->grid.header_line != 0 ? count : 0;
        boards->first_height = draft->cells.height;
        boards->row_closer = draft->contest.closers[1];
    }
    boards->header_line = draft->grid.top.row.is_padded ? draft->grid.header_line : 0;
    boards->width = draft->cells.width;
    const uint32_t index = boards->count++;
    reader->phase = PHASE_TAIL;
    if (index == options->skipped || (index > options->skipped && options->takes_all)) {
        reader->status = READER_DONE;
        text_append(&boards->kept, &draft->cells.board, sizeof(Board));
        draft->cells.board = boards->kept.failed ? draft->cells.board : (Board){0};
        reader_require(reader, text_check(&boards->kept, &reader->error));
    } else if (index > options->skipped && index - options->skipped >= READER_MOST_COUNTED) {
        reader->phase = PHASE_REST;
    }
}

void reader_advance(Reader *reader, ReaderStatus status) {
    if (status == READER_DONE) {
        reader_end_board(reader);
    } else {
        reader_require(reader, status != READER_ERROR);
    }
}

bool reader_take(Reader *reader, Board *board) {
    BoardList *boards = &reader->boards;
    const Board *kept = (const void *)boards->kept.data;
    *board =
        boards->taken < boards->kept.length / sizeof *kept ? kept[boards->taken++] : (Board){0};
    return board->field.cells != NULL;
}

uint32_t reader_count(const Reader *reader) {
    return reader->boards.count;
}

void reader_add_notes(const Reader *reader, bool tells_count, Text *notes) {
    const BoardList *boards = &reader->boards;
    const bool is_whole =
        boards->ignored_from > 0 || (reader->has_ended && reader->phase != PHASE_REST);
    if (tells_count && boards->count > 1) {
        text_printf(notes, "%s holds %s%u boards; this is the first, and --board N picks another\n",
                    reader->name, is_whole ? "" : "at least ", boards->count);
    }
    if (is_whole && boards->announced > 0 && boards->announced != boards->count) {
        text_printf(notes,
                    "%s begins with the number %u, but holds %u board%s; part them by blank lines, "
                    "or if each has a header say --header yes\n",
                    reader->name, boards->announced, boards->count, boards->count == 1 ? "" : "s");
    }
    if (boards->ignored_from > 0) {
        const char *cause = boards->ignored_for.message;
        text_printf(notes, "the board has ended, so the text from line %u on is ignored%s%s\n",
                    boards->ignored_from, *cause != '\0' ? "; it is no board: " : "", cause);
    }
}
