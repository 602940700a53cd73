/* An input of several boards: counts them, keeps those that are wanted, and tells where they end.
 */
#include <stdlib.h>
#include <string.h>

#include "formats/reader.h"
#include "formats/reader_state.h"

/* More would hold up the run that has its board, only to give a number in a note. */
enum { READER_MOST_COUNTED = 1000 };

void reader_begin_board(Reader *reader) {
    Grid *grid = &reader->draft.grid;
    const bool is_doubtful = grid_header_is_doubtful(grid) && reader->options.header != HEADER_YES;
    const uint32_t line = is_doubtful ? grid->header_line : 0;
    const uint32_t width = grid->width;
    const bool had_header = grid->header_line != 0;
    cells_free(&reader->draft.cells);
    memset(&reader->draft, 0, sizeof reader->draft);
    grid->expects_header = had_header;
    grid->doubtful_line = line;
    grid->doubtful_width = width;
    reader->draft.format = BOARD_GRID;
    reader->draft.cells.options = reader->options;
    reader->phase = PHASE_LINES;
}

void reader_ignore_rest(Reader *reader) {
    const uint32_t line = reader->draft.first_line;
    if (reader->string == STRING_NONE) {
        reader->boards.ignored_from = line > 0 ? line : reader->place.line;
    }
    reader->phase = PHASE_REST;
}

/* A score or `END` would pass for a grid of one row, and an answer for a list of pairs. */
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

static bool reader_keep(BoardList *boards, Board *board) {
    if (boards->kept_count == boards->capacity) {
        const uint32_t capacity = 2 * boards->capacity + 1;
        Board *kept = realloc(boards->kept, capacity * sizeof *kept);
        if (kept == NULL) {
            return false;
        }
        boards->kept = kept;
        boards->capacity = capacity;
    }
    boards->kept[boards->kept_count++] = *board;
    *board = (Board){0};
    return true;
}

void reader_end_board(Reader *reader) {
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
    const uint32_t index = boards->count++;
    reader->phase = PHASE_TAIL;
    if (index == options->skipped || (index > options->skipped && options->takes_all)) {
        reader->status = READER_DONE;
        reader_require(reader,
                       reader_keep(boards, &draft->cells.board) || error_no_memory(&reader->error));
    } else if (index > options->skipped && index - options->skipped >= READER_MOST_COUNTED) {
        reader->phase = PHASE_REST;
    }
}

bool reader_take(Reader *reader, Board *board) {
    BoardList *boards = &reader->boards;
    *board = boards->taken < boards->kept_count ? boards->kept[boards->taken++] : (Board){0};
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
