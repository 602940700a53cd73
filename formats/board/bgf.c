#include "formats/board/bgf.h"

enum { BGF_WIDTH, BGF_HEIGHT, BGF_MIN_GROUP, BGF_HEADER_BYTES };
enum { BGF_MAX_COLORS = 7 };

/* Of the next byte. */
static Place bgf_place(const Bgf *bgf) {
    return (Place){0, (uint32_t)sizeof BGF_MAGIC + bgf->taken};
}

static bool bgf_add_to_header(Bgf *bgf, Cells *cells, uint8_t byte, Error *error) {
    static const char *const names[] = {"width", "height", "minimum group"};
    if (byte == 0) {
        return place_error(error, bgf_place(bgf), "the %s of a BGF board cannot be 0",
                           names[bgf->taken]);
    }
    bgf->header[bgf->taken] = byte;
    cells->board.min_group = bgf->header[BGF_MIN_GROUP];
    return true;
}

static bool bgf_add_cell(const Bgf *bgf, Cells *cells, uint8_t byte, Error *error) {
    const Place place = bgf_place(bgf);
    if (byte > BGF_MAX_COLORS) {
        return place_error(error, place, "a BGF cell is 0 or a color from 1 to %d, not %u",
                           BGF_MAX_COLORS, byte);
    }
    return cells_add(cells, byte, place, error) &&
           (cells->x < bgf->header[BGF_WIDTH] || cells_end_row(cells, place, error));
}

ReaderStatus bgf_push(Bgf *bgf, Cells *cells, uint8_t byte, Error *error) {
    const bool in_header = bgf->taken < BGF_HEADER_BYTES;
    if (!(in_header ? bgf_add_to_header(bgf, cells, byte, error)
                    : bgf_add_cell(bgf, cells, byte, error))) {
        return READER_ERROR;
    }
    bgf->taken++;
    return !in_header && cells->height == bgf->header[BGF_HEIGHT] ? READER_DONE : READER_MORE;
}

bool bgf_cut_short(const Bgf *bgf, Error *error) {
    if (bgf->taken < BGF_HEADER_BYTES) {
        return place_error(error, bgf_place(bgf), "the BGF file is cut short in its header");
    }
    return place_error(
        error, bgf_place(bgf), "the BGF file is cut short: it has %u of the cells of a %ux%u board",
        bgf->taken - BGF_HEADER_BYTES, bgf->header[BGF_WIDTH], bgf->header[BGF_HEIGHT]);
}

bool bgf_write(const Board *board, const Rules *rules, Text *text, Error *error) {
    const Field *field = &board->field;
    if (field->width > UINT8_MAX || field->height > UINT8_MAX) {
        return error_set(error, "the bgf format holds boards up to 255x255, and this is %ux%u",
                         field->width, field->height);
    }
    if (field->colors > BGF_MAX_COLORS) {
        return error_set(error, "the bgf format holds up to %d colors, and this board has %u",
                         BGF_MAX_COLORS, field->colors);
    }
    if (rules->min_group > UINT8_MAX) {
        return error_set(error, "the bgf format holds a minimum group up to 255, not %u",
                         rules->min_group);
    }
    uint32_t numbers[FIELD_MAX_COLORS + 1];
    board_numbers(board, BGF_MAX_COLORS, numbers);
    const uint8_t header[] = {(uint8_t)field->width, (uint8_t)field->height,
                              (uint8_t)rules->min_group};
    text_add(text, BGF_MAGIC);
    text_append(text, header, sizeof header);
    for (uint32_t y = field->height; y-- > 0;) {
        for (uint32_t x = 0; x < field->width; x++) {
            text_add_char(text, (char)numbers[field_at(field, x, y)]);
        }
    }
    return true;
}
