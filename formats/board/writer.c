#include "formats/board/writer.h"

#include "formats/board/bgf.h"
#include "formats/board/contest.h"
#include "formats/board/grid.h"
#include "formats/board/tatham.h"

static bool (*const board_writers[])(const Board *, const Rules *, Text *, Error *) = {
    [BOARD_CONTEST] = contest_write,
    [BOARD_GRID] = grid_write,
    [BOARD_BGF] = bgf_write,
    [BOARD_TATHAM] = tatham_write,
};

bool board_write(const Board *board, const Rules *rules, BoardFormat format, Text *text,
                 Error *error) {
    return board_writers[format](board, rules, text, error) && text_check(text, error);
}
