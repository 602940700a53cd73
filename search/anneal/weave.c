/* Between a script's pieces and a line through a band. The sides meet only through the band, so
 * their moves keep their order, and only the links that look into the band change. */
#include "search/anneal/cut.h"

enum { WEAVE_LANES = BAND_MAX_COLUMNS + SIDES };

/* The left side's nearest column, the band's columns and the right side's, at some moment. */
typedef struct {
    const Cut *cut;
    uint32_t events[SIDES]; /* played */
    uint32_t count;
    Link lanes[WEAVE_LANES]; /* no column that has closed is among them */
} Weave;

static void weave_begin(Weave *weave, const Cut *cut, uint32_t first, uint32_t end) {
    *weave = (Weave){.cut = cut};
    for (uint32_t x = first; x < end; x++) {
        weave->lanes[weave->count++] = (Link){.column = (uint16_t)x};
    }
}

static Side weave_side_of(const Weave *weave, Link lane) {
    return lane.column < weave->cut->first  ? SIDE_LEFT
           : lane.column >= weave->cut->end ? SIDE_RIGHT
                                            : SIDES;
}

/* Goes past the pieces of the lanes that join. */
static void weave_advance(Weave *weave) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < weave->count; i++) {
        Link lane = weave->lanes[i];
        const Side side = weave_side_of(weave, lane);
        if (lane.joins && side != SIDES) {
            lane = weave->cut->nearest[side][++weave->events[side]];
        } else if (lane.joins) {
            if (script_closes(weave->cut->script, script_piece(weave->cut->script, lane)->rest)) {
                continue;
            }
            lane = (Link){lane.column, (uint8_t)(lane.played + 1), false};
        }
        weave->lanes[kept++] = lane;
    }
    weave->count = kept;
}

/* Reads the leftmost move that need not wait; false if none is left. */
static bool weave_read_move(Weave *weave, BandMove *move) {
    const Script *script = weave->cut->script;
    uint32_t first = 0;
    uint32_t last = 0;
    for (; last < weave->count; last++) {
        const Piece *piece = script_next(script, weave->lanes[last]);
        const bool is_last = last + 1 == weave->count;
        if (is_last ? piece == NULL : piece_waits(piece, weave->lanes[last + 1])) {
            first = last + 1;
        } else if (is_last || !piece->links[SIDE_RIGHT].joins) {
            break;
        }
    }
    *move = (BandMove){.size = 0};
    for (uint32_t i = first; i <= last && i < weave->count; i++) {
        const Link lane = weave->lanes[i];
        const Side side = weave_side_of(weave, lane);
        weave->lanes[i].joins = true;
        if (side != SIDES) {
            move->has_event[side] = true;
        } else {
            const Piece *piece = script_piece(script, lane);
            move->blocks[lane.column - weave->cut->first] =
                script_blocks(script, lane) ^ piece->rest;
            move->cells[lane.column - weave->cut->first] = piece->cells;
            move->size += piece->size;
        }
    }
    return last < weave->count;
}

static void cut_read_columns(const Cut *cut, uint32_t first, uint32_t end, BandLine *line) {
    Weave weave;
    weave_begin(&weave, cut, first, end);
    for (line->count = 0; weave_read_move(&weave, &line->moves[line->count]); line->count++) {
        weave_advance(&weave);
    }
}

void cut_read_line(const Cut *cut, BandLine *line) {
    cut_read_columns(cut, cut->first - 1, cut->end + 1, line);
}

void cut_read_half_line(const Cut *cut, Side side, uint32_t seam, BandLine *line) {
    cut_read_columns(cut, side == SIDE_LEFT ? cut->first - 1 : seam,
                     side == SIDE_LEFT ? seam : cut->end + 1, line);
}

static void weave_write_move(Weave *weave, const Band *band, const BandMove *move) {
    Script *script = weave->cut->script;
    Link *lanes = weave->lanes;
    const uint32_t last = weave->count - 1;
    lanes[0].joins = move->has_event[SIDE_LEFT];
    lanes[last].joins = move->has_event[SIDE_RIGHT];
    for (uint32_t i = 1; i < last; i++) {
        lanes[i].joins = move->blocks[lanes[i].column - weave->cut->first] != 0;
    }
    if (lanes[0].joins) {
        script_piece(script, lanes[0])->links[SIDE_RIGHT] = lanes[1];
    }
    if (lanes[last].joins) {
        script_piece(script, lanes[last])->links[SIDE_LEFT] = lanes[last - 1];
    }
    for (uint32_t i = 1; i < last; i++) {
        const uint32_t x = lanes[i].column - weave->cut->first;
        if (lanes[i].joins) {
            *script_piece(script, lanes[i]) =
                (Piece){script_blocks(script, lanes[i]) ^ move->blocks[x],
                        move->cells[x],
                        {lanes[i - 1], lanes[i + 1]},
                        count_ones(move->blocks[x]) * band->inside[x]->weight,
                        band_color(band->inside[x], band->planes, move->blocks[x])};
            script->counts[lanes[i].column]++;
        }
    }
}

void cut_weave(const Cut *cut, const Band *band, const BandLine *line) {
    Weave weave;
    weave_begin(&weave, cut, cut->first - 1, cut->end + 1);
    for (uint32_t x = cut->first; x < cut->end; x++) {
        cut->script->counts[x] = 0;
    }
    for (uint32_t i = 0; i < line->count; i++) {
        weave_write_move(&weave, band, &line->moves[i]);
        weave_advance(&weave);
    }
}
