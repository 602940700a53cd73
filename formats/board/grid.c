/* Finds where a grid's rows begin. The first lines are held back, since any of them may be a title.
 * They are read once the grid ends, a line follows a possible size, or too many are held. */
#include "formats/board/grid.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { GRID_MOST_HELD_BYTES = 1 << 18, GRID_HASH_BITS = 14 };

/* Parses a held line into `row`. An index past the last line gives a row of no cells. */
static Line grid_parse_held(const Grid *grid, uint32_t index, Row *row) {
    const HeldLine held = index < grid->held_count ? grid->held[index] : (HeldLine){0};
    const Line line = {text_string(&grid->text) + held.start, held.length, held.number};
    row_parse(row, &line, false);
    return line;
}

/* Hashes a cell. In a line without separators a character is hashed as it is written, so that a
 * title's letters match neither the other case nor a separated cell. */
static uint32_t grid_hash(const Row *row, const Token *token) {
    const bool is_packed = !row->separated && token->kind != TOKEN_EMPTY && token->length == 1;
    return ((is_packed ? ~(uint32_t)*token->text - 1 : token->label) * UINT32_C(0x9E3779B1)) >>
           (32 - GRID_HASH_BITS);
}

/* Finds the first held line that is no title or count, and leaves it in `top`. */
static uint32_t grid_find_top(Grid *grid, const Cells *cells, Role *role) {
    /* By a cell's hash: 1 + the line that has it, or 255 if it comes again. */
    uint8_t lines[1 << GRID_HASH_BITS] = {0};
    Heading *top = &grid->top;
    const Row *row = &top->row;
    uint32_t last = 0;
    for (uint32_t i = 0; i < grid->held_count; i++) {
        grid_parse_held(grid, i, &top->row);
        for (uint32_t x = 0; x < row->count && !row->is_ruled; x++) {
            uint8_t *line = &lines[grid_hash(row, &row->tokens[x])];
            const bool is_new = *line == 0 || (*line == i + 1 && !row->separated);
            *line = is_new && row->tokens[x].kind != TOKEN_EMPTY ? (uint8_t)(i + 1) : UINT8_MAX;
            last = i;
        }
    }
    for (uint32_t i = 0, next = 0; i < grid->held_count; i++) {
        while (next <= i || (next < grid->held_count && grid->held[next].is_ruled)) {
            next++;
        }
        grid_parse_held(grid, i, &top->row);
        grid_parse_held(grid, next, &top->next);
        grid_parse_held(grid, MAX(next, last), &top->last);
        top->recurring = 0;
        for (uint32_t x = 0; x < row->count; x++) {
            top->recurring += row->tokens[x].kind != TOKEN_FAULT &&
                              lines[grid_hash(row, &row->tokens[x])] == UINT8_MAX;
        }
        *role = heading_role(top, &cells->options);
        if (*role == ROLE_COUNT) {
            grid->count = (uint32_t)strtoul(row->tokens[0].text, NULL, 10);
            top->expects_header |= grid->count != top->next.count; /* else it may be the side */
        } else if (*role != ROLE_TITLE) {
            return i;
        }
    }
    return grid->held_count;
}

bool grid_skip_titles(Grid *grid, Cells *noted, uint32_t count, Error *error) {
    const char *or_count = grid->count > 0 ? " or a count of boards or rows" : "";
    grid->title_line = grid->titles == 0 ? grid->held[0].number : grid->title_line;
    grid->titles += count;
    if (noted != NULL && grid->titles == 1) {
        cells_note(noted, "line %u is skipped as a title%s", grid->title_line, or_count);
    } else if (noted != NULL && grid->titles > 1) {
        cells_note(noted, "%u lines from line %u on are skipped as titles%s", grid->titles,
                   grid->title_line, or_count);
    }
    *error = grid->reason;
    return grid->titles <= GRID_MAX_TITLES;
}

/* Reads the held lines. With `may_wait` a single line stays held, as it may yet be a header. */
static ReaderStatus grid_settle(Grid *grid, Cells *cells, bool may_wait, Error *error) {
    const BoardFormat format = cells->options.format;
    Role role = ROLE_TITLE;
    const bool is_wanted = format == BOARD_DETECT || format == BOARD_GRID;
    const uint32_t top = is_wanted ? grid_find_top(grid, cells, &role) : grid->held_count;
    const bool is_board = top < grid->held_count;
    if (may_wait && is_board && grid->top.next.count == 0) {
        return READER_MORE;
    }
    const bool ok = grid_skip_titles(grid, is_board ? cells : NULL, top, error) &&
                    (!is_board || grid_begin(grid, cells, role, error));
    ReaderStatus status = ok ? READER_MORE : READER_ERROR;
    for (uint32_t i = top + (role != ROLE_ROW); i < grid->held_count && status == READER_MORE;
         i++) {
        const Line line = grid_parse_held(grid, i, &grid->row);
        grid->is_after_blank = grid->held[i].is_after_blank;
        status = grid_take_line(grid, cells, &line, error);
    }
    grid->held_count = 0;
    text_free(&grid->text);
    return status;
}

ReaderStatus grid_end(Grid *grid, Cells *cells, Place place, Error *error) {
    const ReaderStatus status =
        grid->held_count > 0 ? grid_settle(grid, cells, false, error) : READER_MORE;
    if (status != READER_MORE || !grid->is_reading) {
        return status;
    }
    if (cells->height < grid->height) {
        place_error(error, place,
                    "the grid is cut short: it has %u of the %u rows that line %u gives",
                    cells->height, grid->height, grid->header_line);
        return READER_ERROR;
    }
    return grid_complete(grid, cells, error);
}

static ReaderStatus grid_hold(Grid *grid, Cells *cells, const Line *line, Error *error) {
    const Row *row = &grid->row;
    const BoardFormat format = cells->options.format;
    const bool is_due = grid->is_after_size && !row->is_ruled;
    if (grid->titles + grid->held_count == 0 && format != BOARD_DETECT) {
        place_error(&grid->reason, row_place(row, 0),
                    "this is not the start of a board in the %s format",
                    board_format_names[format]);
    } else if (grid->titles + grid->held_count == 0) {
        place_error(&grid->reason, row_place(row, 0),
                    "this is not the start of a board such as [[1,2],[1,1]], a grid, a BGF file "
                    "or a Tatham ID; if it looks like a word but is a row, say --format grid");
    }
    grid->held[grid->held_count++] = (HeldLine){(uint32_t)grid->text.length, (uint32_t)line->length,
                                                line->number, row->is_ruled, grid->is_after_blank};
    grid->is_after_blank = false;
    grid->is_after_size = row->is_ruled ? grid->is_after_size : heading_may_be_size(row);
    grid->is_after_prose = row->kinds[TOKEN_WORD] + row->kinds[TOKEN_FAULT] > 0;
    text_append(&grid->text, line->text, line->length + 1);
    if (!text_check(&grid->text, error)) {
        return READER_ERROR;
    }
    const bool is_full =
        grid->held_count == GRID_MOST_HELD || grid->text.length > GRID_MOST_HELD_BYTES;
    return is_due || is_full ? grid_settle(grid, cells, false, error) : READER_MORE;
}

ReaderStatus grid_push(Grid *grid, Cells *cells, const Line *line, Error *error) {
    row_parse(&grid->row, line, false);
    if (grid->row.count > 0) {
        return (grid->is_reading ? grid_take_line : grid_hold)(grid, cells, line, error);
    }
    const bool is_end = memchr(line->text, '#', line->length) == NULL; /* and no comment */
    ReaderStatus status = READER_MORE;
    if (is_end && grid->held_count > 0 && !grid->is_after_blank) {
        status = grid_settle(grid, cells, true, error);
        grid->is_after_blank = true;
    }
    const bool has_rows = is_end && status == READER_MORE && cells->height > 0;
    return has_rows ? grid_end(grid, cells, (Place){line->number, 1}, error) : status;
}

bool grid_is_last_row(Grid *grid, const Cells *cells, const Line *line) {
    const Row *row = &grid->row;
    uint32_t width = cells->height + 1 == grid->height ? grid->width : 0;
    if (!grid->is_reading && grid->is_after_size) {
        grid_parse_held(grid, grid->held_count - 1, &grid->row);
        const bool is_one_high = row->count > 1 && row->tokens[1].label == 1;
        width = is_one_high && row->tokens[0].label != row->count ? row->tokens[0].label : 0;
    }
    row_parse(&grid->row, line, width == 1);
    return width > 0 && row->count == width && row->kinds[TOKEN_FAULT] == 0 && !row->is_ruled;
}
